import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { formatSlot, STATE_LABELS } from "@/lib/service/visits/visit";
import { DayText, isOverdue } from "../values";
import { useCallList } from "./list-context";

/** The latest visit: its day, its slot and how far it has got. */
export function VisitCell({ call }: { call: Call }): ReactElement {
  const { today, visits } = useCallList();
  const { slot, state = "planned" } = visits[call.id] ?? {};
  return (
    <span className="flex flex-wrap items-baseline gap-x-1.5 md:flex-nowrap">
      <DayText day={call.visitDate} overdue={isOverdue(call, "visitDate", today)} />
      {slot && <span className="text-muted-foreground text-xs tabular-nums">{formatSlot(slot)}</span>}
      {state !== "planned" && <span className="font-medium text-xs">{STATE_LABELS[state]}</span>}
    </span>
  );
}
