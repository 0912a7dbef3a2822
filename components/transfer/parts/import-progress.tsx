import type { ReactElement } from "react";
import { Progress } from "@/components/ui/progress";
import { countOf, formatCount } from "@/lib/values/text";
import { describeCounts } from "./list-notes";
import type { ImportRun } from "./use-part-import";

export function ImportProgress({ savedRows, allRows, counts, stopped }: ImportRun): ReactElement {
  return (
    <>
      <Progress aria-label="Importing" value={(100 * savedRows) / allRows} />
      <p role="status">
        {formatCount(savedRows)} of {countOf(allRows, "row")} done: {describeCounts(counts)}.
      </p>
      {stopped && (
        <div role="alert" className="rounded-md bg-warning-tint px-3 py-2 text-warning">
          <p className="font-medium">{stopped}</p>
          <p>What was saved stays. Carry on now, or import the same file later: nothing is added twice.</p>
        </div>
      )}
    </>
  );
}
