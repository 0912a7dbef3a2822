import { X } from "lucide-react";
import type { ReactElement } from "react";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/utils";
import { absence, type CrewMember } from "@/lib/service/coverage/coverage";
import { hasEnded } from "@/lib/service/visits/visit";
import { formatShortDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { laneAt, type Shown } from "./arrange";
import { useBoard } from "./board-context";
import { EngineerName, useCoversHeld, useCrewOf } from "./crew";
import { DROP_LOOK, useDropTarget } from "./drag";
import { LoadBar, loadOf } from "./load-bar";
import { VisitCard } from "./visit-card";

// One engineer's day with its visits in order: a row of the one-day view, or the panel beside the days.

type Props = { member: CrewMember };

function useLane({ id }: CrewMember): {
  cards: Shown[];
  takes: (card: Shown) => boolean;
  drop: ReturnType<typeof useDropTarget>;
} {
  const { layout, day } = useBoard();
  const cards = laneAt(layout, { engineerId: id, day });
  const takes = (card: Shown): boolean => !cards.includes(card) || hasEnded(card.state);
  return { cards, takes, drop: useDropTarget({ engineerId: id, day }, takes) };
}

function LaneLoad({ member }: Props): ReactElement {
  const { board, day, selected, moveTo, setParams, planner } = useBoard();
  const { cards, takes } = useLane(member);
  const { count, away, isOver } = loadOf(member, day, cards);
  const coming = selected.filter(takes);
  const isStranded =
    day >= board.today && absence(member, day) === "leave" && cards.some(({ state }) => state === "planned");
  return (
    <div className="flex flex-col gap-1.5 px-2.5 pb-2">
      <div className="flex items-center gap-2 text-xs">
        <LoadBar member={member} day={day} cards={cards} />
        <span className={cn("shrink-0 font-medium tabular-nums", isOver && "text-danger")}>
          {away && cards.length === 0 ? away : [away, count].filter(Boolean).join(" · ")}
        </span>
      </div>
      {coming.length > 0 && (
        <Button variant="outline" size="sm" onClick={() => moveTo(coming, { engineerId: member.id, day })}>
          Move {countOf(coming.length, "call")} here
        </Button>
      )}
      {isStranded && !planner.draft && (
        <Button variant="outline" size="sm" onClick={() => setParams({ replan: member.id })}>
          Replan these visits
        </Button>
      )}
    </div>
  );
}

function Cards({ cards, className }: { cards: Shown[]; className: string }): ReactElement {
  return (
    <ol className={cn("grid content-start gap-1 p-1.5", className)}>
      {cards.map((card) => (
        <VisitCard key={`${card.callId} ${card.unsaved ?? card.visitId}`} card={card} />
      ))}
    </ol>
  );
}

function LaneRow({ member }: Props): ReactElement | null {
  const { day, matches, params } = useBoard();
  const { cards, drop } = useLane(member);
  const covers = useCoversHeld(member);
  const found = cards.filter(matches);
  if (found.length === 0 && (params.due || params.find) && !covers) return null;
  return (
    <section {...drop} aria-label={member.name} className={cn("border-b md:flex", DROP_LOOK)}>
      <div className={cn("shrink-0 md:w-44 md:border-r", covers && "bg-success-tint")}>
        <EngineerName member={member} day={day} />
        <LaneLoad member={member} />
      </div>
      <Cards
        cards={found}
        className="flex-1 grid-cols-[repeat(auto-fill,minmax(16rem,1fr))] max-md:empty:hidden"
      />
    </section>
  );
}

export function OneDay(): ReactElement {
  const { board, days, day, setParams } = useBoard();
  const crew = useCrewOf([day]);
  return (
    <>
      <div className="sticky top-0 z-2 flex items-center gap-1 border-b bg-muted p-1 md:h-11 md:px-2">
        {days.map((each) => (
          <Button
            key={each}
            variant="outline"
            size="sm"
            aria-pressed={each === day}
            className="max-md:flex-1 max-md:px-0"
            onClick={() => setParams({ day: each })}
          >
            {each === board.today ? "Today" : formatShortDay(each).replace(/ \w+$/, "")}
          </Button>
        ))}
      </div>
      {crew.map((member) => (
        <LaneRow key={member.id} member={member} />
      ))}
      <p className="hidden px-4 py-10 text-center text-muted-foreground [div+&]:block">
        No visit of this day matches.
      </p>
    </>
  );
}

export function LanePanel({ member }: Props): ReactElement {
  const { day, setParams } = useBoard();
  const { cards, drop } = useLane(member);
  return (
    <section
      {...drop}
      aria-label={`${member.name}, ${formatShortDay(day)}`}
      data-pane
      className={cn(
        "flex min-h-0 flex-col rounded-md border bg-card max-xl:absolute max-xl:inset-y-0 max-xl:right-0 max-xl:z-3 max-xl:shadow-overlay max-md:left-0 md:w-72 md:shrink-0",
        DROP_LOOK,
      )}
    >
      <h2 className="flex h-11 shrink-0 items-center justify-between rounded-t-md border-b bg-muted pl-2.5 font-medium md:pr-1.5">
        {formatShortDay(day)}
        <IconAction label="Close this day" icon={X} onClick={() => setParams({ engineer: null })} />
      </h2>
      <EngineerName member={member} day={day} />
      <LaneLoad member={member} />
      <div className="min-h-0 flex-1 overflow-y-auto border-t">
        <Cards cards={cards} className="grid-cols-1" />
        {cards.length === 0 && (
          <p className="px-4 py-8 text-center text-muted-foreground">No visits on this day.</p>
        )}
      </div>
    </section>
  );
}
