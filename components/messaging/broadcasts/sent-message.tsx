import type { ReactElement } from "react";
import type { Broadcast } from "@/lib/messaging/broadcasts/broadcast";
import { MessageBubble } from "./message-bubble";
import { describeAudience } from "./wording";

/** What a broadcast said, and whom it was for. */
export function SentMessage({ broadcast }: { broadcast: Broadcast }): ReactElement {
  const { template, sample, mediaName, range } = broadcast;
  return (
    <section aria-label="Message" className="flex flex-col gap-1.5">
      <MessageBubble template={template} values={sample?.values} />
      <ul className="wrap-anywhere text-muted-foreground text-xs empty:hidden">
        {sample && template.variables.length > 0 && <li>As written for {sample.phone}</li>}
        {mediaName && <li>Header: {mediaName}</li>}
        {range && <li>{describeAudience(range)}</li>}
      </ul>
    </section>
  );
}
