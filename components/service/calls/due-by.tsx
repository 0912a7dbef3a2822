import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import { formatInstant } from "@/lib/values/day";
import { useCallList } from "./list/list-context";
import { Overdue } from "./values";

export function DueBy({ call }: { call: Call }): ReactElement {
  const { now, timeZone } = useCallList();
  if (!call.dueAt) return <span className="text-muted-foreground">N/A</span>;
  const text = formatInstant(call.dueAt, timeZone);
  return !call.closed && call.dueAt < now ? (
    <Overdue>{text}</Overdue>
  ) : (
    <span className="tabular-nums">{text}</span>
  );
}
