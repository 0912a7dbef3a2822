import type { ReactElement } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { useForecast } from "@/components/messaging/updates/use-forecast";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { MAX_PLAN_DAYS } from "@/lib/service/planning/proposal";
import { dayIn, formatShortDay } from "@/lib/values/day";
import { countOf, formatCount } from "@/lib/values/text";
import { useBoard } from "./board-context";
import type { Draft } from "./use-draft";

export function PlanBar({ draft }: { draft: Draft }): ReactElement {
  const { board, layout, planner } = useBoard();
  const timeZone = useTimeZone();
  const changed = draft.lines.length - layout.standing.length;
  const placed = layout.standing.filter(({ move }) => move.engineerId !== null && move.day !== null);
  const ids = new Set(placed.map(({ card }) => card.callId));
  const unplaced = draft.unplaced.filter(({ card }) => !ids.has(card.callId));
  const leftOver = unplaced.length + draft.notLookedAt;
  const callIds = unplaced.flatMap(({ card, fix }) => (fix === "otherDay" ? card.callId : []));
  const otherDays = { from: draft.request.from, days: MAX_PLAN_DAYS, callIds, anyDay: true };
  const days = placed.flatMap(({ move }) => move.day ?? []);
  const perDay = [...new Set(days)]
    .sort()
    .map(
      (day) =>
        `${formatCount(days.filter((each) => each === day).length)} ${day === board.today ? "today" : `on ${formatShortDay(day)}`}`,
    );
  const due = placed.flatMap(({ card: { dueAt }, move: { day } }) =>
    dueAt && day && dueAt >= board.now ? { dueAt, day } : [],
  );
  const met = due.filter(({ dueAt, day }) => day <= dayIn(timeZone, new Date(dueAt)));
  const messages = useForecast(
    placed.map(({ card, move: { engineerId, day } }) => ({ callId: card.callId, engineerId, day })),
  );
  const facts = [
    perDay.join(", "),
    due.length > 0 && `${formatCount(met.length)} of ${countOf(due.length, "coming due time")} met`,
    leftOver > 0 && `${formatCount(leftOver)} left over`,
    changed > 0 && `${formatCount(changed)} booked or changed meanwhile`,
    messages,
  ];
  return (
    <section
      aria-label="Plan"
      className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-md border border-primary/30 bg-primary-tint py-1.5 pr-1.5 pl-3"
    >
      <p role="status" className="min-w-60 flex-1">
        <span className="font-medium text-primary-strong">
          {countOf(placed.length, "visit")} proposed, not saved yet.
        </span>{" "}
        {facts.filter(Boolean).join(" · ")}
      </p>
      <div className="ml-auto flex flex-wrap justify-end gap-1.5">
        {callIds.length > 0 && (
          <Button
            variant="outline"
            disabled={planner.busy !== null}
            onClick={() => planner.proposePart(otherDays, layout.standing)}
          >
            Find other days for {formatCount(callIds.length)}
          </Button>
        )}
        <Button variant="ghost" disabled={planner.busy !== null} onClick={planner.discard}>
          Discard
        </Button>
        <Button disabled={planner.busy !== null || draft.lines.length === 0} onClick={planner.confirm}>
          {planner.busy === "confirming" && <Spinner />}
          Confirm plan
        </Button>
      </div>
    </section>
  );
}
