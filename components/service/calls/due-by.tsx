import type { ReactElement } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { useNow } from "@/components/client/use-now";
import { formatInstant } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { timeLeft, type Urgency, urgency } from "@/lib/values/time-left";

const LOOKS: Record<Urgency, string> = {
  pastDue: "font-semibold text-danger",
  dueSoon: "font-semibold text-warning",
  later: "",
};

/** Such as "3h 20m left", with the exact time on hover. `rendered` is the server's time, if it drew the page. */
export function TimeLeft({ dueAt, rendered }: { dueAt: Instant; rendered?: Instant }): ReactElement {
  const now = useNow(rendered);
  const exact = formatInstant(dueAt, useTimeZone());
  return (
    <time dateTime={dueAt} title={`Due by ${exact}`} className={`tabular-nums ${LOOKS[urgency(dueAt, now)]}`}>
      {timeLeft(dueAt, now)}
    </time>
  );
}
