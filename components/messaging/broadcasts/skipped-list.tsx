import type { ReactElement } from "react";
import type { Skipped } from "@/lib/messaging/broadcasts/audience";
import { formatCount } from "@/lib/values/text";

export function SkippedList({ skipped }: { skipped: Skipped }): ReactElement {
  return (
    <ul className="text-muted-foreground empty:hidden">
      {skipped.map(({ reason, count }) => (
        <li key={reason}>
          {formatCount(count)} skipped: {reason}
        </li>
      ))}
    </ul>
  );
}
