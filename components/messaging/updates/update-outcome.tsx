import type { ReactElement } from "react";
import { OUTCOME_LOOKS } from "@/components/messaging/broadcasts/wording";
import { Badge } from "@/components/ui/badge";
import type { Update } from "@/lib/messaging/updates/update";

const LABELS: Partial<Record<Update["outcome"], string>> = { accepted: "Sent", cancelled: "Withdrawn" };

export function UpdateOutcome({ update: { outcome, reason } }: { update: Update }): ReactElement {
  const { label, tone } = OUTCOME_LOOKS[outcome];
  return (
    <span className="wrap-anywhere whitespace-normal">
      <Badge tone={tone}>{LABELS[outcome] ?? label}</Badge>{" "}
      <span className="text-muted-foreground">{reason}</span>
    </span>
  );
}

/** In a call's timeline. */
export function UpdateDetails({ update }: { update: Update }): ReactElement {
  return (
    <div className="mt-0.5">
      <UpdateOutcome update={update} />
      {update.words && (
        <details className="text-muted-foreground">
          <summary className="cursor-pointer text-xs">Message to {update.phone}</summary>
          <p className="wrap-anywhere whitespace-pre-wrap">{update.words}</p>
        </details>
      )}
    </div>
  );
}
