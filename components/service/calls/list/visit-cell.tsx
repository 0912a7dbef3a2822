import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import type { LatestVisits } from "@/lib/service/list-views/latest-visits";
import { formatSlot, STATE_LABELS } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import { DayText, isOverdue } from "../values";

type VisitCellProps = { call: Call; today: Day; visit?: LatestVisits[number] };

/** The latest visit: its day, its slot and how far it has got. */
export function VisitCell({ call, today, visit }: VisitCellProps): ReactElement {
  const { slot, state = "planned" } = visit ?? {};
  return (
    <span className="flex flex-wrap items-baseline gap-x-1.5 md:flex-nowrap">
      <DayText day={call.visitDate} overdue={isOverdue(call, "visitDate", today)} />
      {slot && <span className="text-muted-foreground text-xs tabular-nums">{formatSlot(slot)}</span>}
      {state !== "planned" && <span className="font-medium text-xs">{STATE_LABELS[state]}</span>}
    </span>
  );
}
