import { Repeat } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { dayIn, daysBetween, formatDay, formatInstant } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { TimeLeft } from "../due-by";
import { DayText, isOverdue, StatusBadge } from "../values";
import { useCallList } from "./list-context";

type ForCall = { call: Call };

export const VisitCell = dynamic(() => import("./visit-cell").then((module) => module.VisitCell), {
  loading: () => null,
});

const NONE = <span className="text-muted-foreground">N/A</span>;

export function CustomerCell({ call, width }: ForCall & { width: string }): ReactElement {
  return (
    <div className={`flex items-center gap-1.5 ${width}`}>
      <div title={call.customerName} className="truncate">
        {call.customerName}
      </div>
      {call.repeat && (
        <span role="img" aria-label="Repeat repair" title="Repeat repair" className="shrink-0 text-warning">
          <Repeat className="size-3.5" />
        </span>
      )}
    </div>
  );
}

export function OwedDayCell({
  call,
  field,
}: ForCall & { field: "visitDate" | "followUpDate" }): ReactElement {
  const { today } = useCallList();
  return <DayText day={call[field]} overdue={isOverdue(call, field, today)} />;
}

export function StatusCell({ call }: ForCall): ReactElement {
  const { choices } = useCallList();
  return <StatusBadge name={call.names.jobStatusId} closed={call.closed} statuses={choices.jobStatus} />;
}

export function AgeCell({ call }: ForCall): ReactElement {
  const { today } = useCallList();
  if (call.closed) return NONE;
  const days = daysBetween(call.callDate, today);
  return (
    <span title={`Open since ${formatDay(call.callDate)}`} className="tabular-nums">
      {days > 0 ? countOf(days, "day") : "Today"}
    </span>
  );
}

export function DueCell({ call: { dueAt, closed } }: ForCall): ReactElement {
  const { now, timeZone } = useCallList();
  if (!dueAt) return NONE;
  if (!closed) return <TimeLeft dueAt={dueAt} rendered={now} />;
  return (
    <span
      title={`Was due by ${formatInstant(dueAt, timeZone)}`}
      className="text-muted-foreground tabular-nums"
    >
      {formatDay(dayIn(timeZone, new Date(dueAt)))}
    </span>
  );
}
