import { Repeat } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { dayIn, daysBetween, formatDay, formatInstant } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { TimeLeft } from "../due-by";
import { DayText, isOverdue } from "../values";
import type { RowSetting } from "./row-setting";

export type DrawCell = (call: Call, setting: RowSetting) => ReactElement | null;

const VisitCell = dynamic(() => import("./visit-cell").then((module) => module.VisitCell), {
  loading: () => null,
});

const NONE = <span className="text-muted-foreground">N/A</span>;

export function customerCell(call: Call, width: string): ReactElement {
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

export function owedDayCell(field: "visitDate" | "followUpDate"): DrawCell {
  return (call, { today }) => <DayText day={call[field]} overdue={isOverdue(call, field, today)} />;
}

export const visitCell: DrawCell = (call, { today, visits }) => (
  <VisitCell call={call} today={today} visit={visits[call.id]} />
);

export const ageCell: DrawCell = (call, { today }) => {
  if (call.closed) return NONE;
  const days = daysBetween(call.callDate, today);
  return (
    <span title={`Open since ${formatDay(call.callDate)}`} className="tabular-nums">
      {days > 0 ? countOf(days, "day") : "Today"}
    </span>
  );
};

export const dueCell: DrawCell = ({ dueAt, closed }, { now, timeZone }) => {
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
};
