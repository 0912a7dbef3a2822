import type { ReactElement } from "react";
import type { Call } from "@/lib/service/calls/call";
import type { RelatedCall, Repeats } from "@/lib/service/calls/repeats";
import { type Day, daysBetween, formatDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { useSheet } from "./sheet-context";

function gap(finished: Day | null, called: Day, direction: string): string {
  const days = daysBetween(finished ?? called, called);
  return days === 0 ? "the same day" : `${countOf(days, "day")} ${direction}`;
}

function OpenCall({ call }: { call: RelatedCall }): ReactElement {
  const { openCall } = useSheet();
  return (
    <button type="button" className="link wrap-anywhere max-md:min-h-11" onClick={() => openCall(call.id)}>
      {call.callNumber ?? `the call of ${formatDay(call.callDate)}`}
    </button>
  );
}

export function RepeatCalls({ call, repeats }: { call: Call; repeats: Repeats }): ReactElement | null {
  if (repeats.earlier.length + repeats.later.length === 0) return null;
  return (
    <ul aria-label="Repeat repair" className="space-y-1 border-b bg-warning-tint px-5 py-2.5 text-warning">
      {repeats.earlier.map((earlier) => (
        <li key={earlier.id}>
          Repeat of <OpenCall call={earlier} />, finished {gap(earlier.gdDate, call.callDate, "earlier")}
          {earlier.engineer && ` by ${earlier.engineer}`}
        </li>
      ))}
      {repeats.later.map((later) => (
        <li key={later.id}>
          Came back as <OpenCall call={later} />, {gap(call.gdDate, later.callDate, "after it was finished")}
        </li>
      ))}
    </ul>
  );
}
