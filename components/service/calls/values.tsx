import type { ReactElement } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import type { StatusChoice } from "@/lib/directory/masters/call-choices";
import type { Call } from "@/lib/service/calls/call";
import { type Day, formatDay } from "@/lib/values/day";

export function PhoneLink({ phone }: { phone: string }): ReactElement {
  return (
    <a href={`tel:${phone}`} className="phone-link">
      {phone}
    </a>
  );
}

export function Overdue({ children }: { children: string }): ReactElement {
  return (
    <span title="Overdue" className="font-semibold text-danger tabular-nums">
      {children}
      <span className="sr-only"> (overdue)</span>
    </span>
  );
}

export function DayText({ day, overdue = false }: { day: Day | null; overdue?: boolean }): ReactElement {
  if (overdue) return <Overdue>{formatDay(day)}</Overdue>;
  return <span className={day ? "tabular-nums" : "text-muted-foreground"}>{formatDay(day)}</span>;
}

/** A closed call's visit has happened, but its follow-up can still be owed. */
export function isOverdue(call: Call, field: "visitDate" | "followUpDate", today: Day): boolean {
  const day = call[field];
  if (day === null || day >= today) return false;
  return !call.closed || (field === "followUpDate" && day > (call.gdDate ?? call.callDate));
}

function statusTone(closed: boolean, { outcome, meaning }: Partial<StatusChoice> = {}): Tone {
  if (closed) return outcome === "cancelled" ? "neutral" : "success";
  if (meaning === "open") return "danger";
  return meaning === "assigned" ? "primary" : "warning";
}

type StatusBadgeProps = { name: string | null; closed: boolean; statuses: StatusChoice[] };

export function StatusBadge({ name, closed, statuses }: StatusBadgeProps): ReactElement {
  const status = statuses.find((choice) => choice.name === name);
  return (
    <Badge tone={statusTone(closed, status)}>
      <span className="max-w-36 truncate">{name}</span>
    </Badge>
  );
}
