import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import { hasEnded, STATE_LABELS, type Visit, type VisitState } from "@/lib/service/visits/visit";
import { type Day, dayIn, formatDay } from "@/lib/values/day";
import { type Instant, timeIn } from "@/lib/values/instant";
import { useSheet } from "./sheet-context";

const BARS: Partial<Record<VisitState, string>> = {
  done: "border-success",
  notHome: "border-danger",
  refused: "border-danger",
  comeAgain: "border-warning",
  needsPart: "border-warning",
  moved: "border-muted-foreground",
  cancelled: "border-muted-foreground",
};

/** The four steps with their times. One that nobody recorded stays grey. */
export function VisitProgress({ visit, today }: { visit: Visit; today: Day }): ReactElement {
  const { timeZone } = useSheet();
  const ended = hasEnded(visit.state);
  const steps: { state: VisitState | null; at: Instant | null }[] = [
    { state: "planned", at: visit.plannedAt },
    { state: "onTheWay", at: visit.onTheWayAt },
    { state: "reached", at: visit.reachedAt },
    { state: ended ? visit.state : null, at: visit.endedAt },
  ];

  function timeOf(at: Instant): string {
    const day = dayIn(timeZone, new Date(at));
    return day === today ? timeIn(timeZone, at) : `${formatDay(day).slice(0, 5)} ${timeIn(timeZone, at)}`;
  }

  return (
    <ol aria-label="Steps" className="grid grid-cols-4 gap-1 text-xs">
      {steps.map(({ state, at }, index) => {
        const isNow = state === visit.state;
        const taken = state && (isNow || at || state === "planned");
        return (
          <li
            key={index}
            aria-current={isNow ? "step" : undefined}
            className={cn(
              "border-t-3 pt-1",
              taken ? (BARS[state] ?? "border-primary") : "text-muted-foreground",
            )}
          >
            <span className={cn("block", isNow && "font-semibold")}>
              {state ? STATE_LABELS[state] : "Outcome"}
            </span>{" "}
            {at && (
              <time dateTime={at} className="text-muted-foreground tabular-nums">
                {timeOf(at)}
              </time>
            )}
          </li>
        );
      })}
    </ol>
  );
}
