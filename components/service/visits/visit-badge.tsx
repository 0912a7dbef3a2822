import type { ReactElement } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { Badge, type Tone } from "@/components/ui/badge";
import { STATE_LABELS, type VisitState } from "@/lib/service/visits/visit";
import { type Instant, timeIn } from "@/lib/values/instant";

const STATE_TONES: Record<VisitState, Tone> = {
  planned: "neutral",
  onTheWay: "primary",
  reached: "primary",
  done: "success",
  notHome: "danger",
  comeAgain: "warning",
  needsPart: "warning",
  refused: "danger",
  moved: "neutral",
  cancelled: "neutral",
};

/** `since` needs a `TimeZoneProvider` above. */
export function VisitBadge({ state, since }: { state: VisitState; since?: Instant | null }): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Badge tone={STATE_TONES[state]}>
      {STATE_LABELS[state]}
      {since && ` ${timeIn(timeZone, since)}`}
    </Badge>
  );
}
