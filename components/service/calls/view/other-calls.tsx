import type { ReactElement } from "react";
import type { CallSummary } from "@/lib/service/calls/find-customer";
import { formatDay } from "@/lib/values/day";
import { StatusBadge } from "../values";
import { useSheet } from "./sheet-context";

export function OtherCalls({ calls }: { calls: CallSummary[] }): ReactElement {
  const { openCall, choices } = useSheet();
  if (calls.length === 0)
    return <p className="text-muted-foreground">No other call has this mobile number.</p>;
  return (
    <ul className="-mx-2">
      {calls.map((call) => (
        <li key={call.id}>
          <button
            type="button"
            className="flex min-h-11 w-full items-center gap-3 rounded-md px-2 text-left hover:bg-muted md:min-h-8"
            onClick={() => openCall(call.id)}
          >
            <span className="text-muted-foreground tabular-nums">{formatDay(call.callDate)}</span>
            <span className="min-w-0 flex-1 truncate">
              <span className="font-medium">{call.callNumber}</span> {call.brand} {call.product}
            </span>
            <StatusBadge name={call.status} closed={call.closed} statuses={choices.jobStatus} />
          </button>
        </li>
      ))}
    </ul>
  );
}
