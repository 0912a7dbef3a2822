import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import { absence, type CrewMember, uncovered } from "@/lib/service/coverage/coverage";
import { faultsOfDay } from "@/lib/service/visits/rules";
import { hasEnded, type VisitState } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { Shown } from "./arrange";
import { useBoard } from "./board-context";

const MARKS = {
  Proposed: "border border-primary bg-primary/25",
  Planned: "bg-muted-foreground/55",
  "Under way": "bg-primary",
  Done: "bg-success/75",
  "Not done": "bg-danger/75",
  Free: "bg-border/70",
};

const MARK_OF: Partial<Record<VisitState, keyof typeof MARKS>> = {
  planned: "Planned",
  onTheWay: "Under way",
  reached: "Under way",
  done: "Done",
};

const MOST_MARKS = 24;
/** The width of an engineer's bar when he has no capacity to go by. */
const USUAL_DAY = 8;

const AWAY = { leave: "On leave", weeklyOff: "Day off" };

/** `strays` counts the visits to come that lie outside his coverage. */
type Load = { count: string; away: string | null; strays: number; isOver: boolean };

export function loadOf(member: CrewMember, day: Day, cards: Shown[]): Load {
  const away = absence(member, day);
  const capacity = member.coverage && !away ? `/${member.coverage.dailyCapacity}` : "";
  const toCome = cards.filter(({ state }) => !hasEnded(state));
  const strays = toCome.filter(
    (card) => member.coverage && uncovered(member.coverage, card).length > 0,
  ).length;
  return {
    count: `${cards.length}${capacity}`,
    away: member.active ? away && AWAY[away] : "Disabled",
    strays,
    isOver:
      toCome.length > 0 &&
      (strays > 0 || !member.active || faultsOfDay(member, day, cards.length).length > 0),
  };
}

/** A mark for each visit in its order, and a pale one for each free place. */
export function LoadBar({
  member,
  day,
  cards,
}: {
  member: CrewMember;
  day: Day;
  cards: Shown[];
}): ReactElement {
  const { matches } = useBoard();
  const places = absence(member, day) ? 0 : (member.coverage?.dailyCapacity ?? 0);
  const length = Math.min(MOST_MARKS, Math.max(cards.length, places || USUAL_DAY));
  const marks = Array.from({ length }, (_, place) => {
    const card = cards[place];
    if (!card) return { place, look: place < places && MARKS.Free };
    const look = MARKS[card.unsaved ? "Proposed" : (MARK_OF[card.state] ?? "Not done")];
    return { place, look: cn(look, !matches(card) && "opacity-20") };
  });
  return (
    <span aria-hidden className="flex h-2 w-full gap-px md:gap-0.5">
      {marks.map(({ place, look }) => (
        <span key={place} className={cn("min-w-0 flex-1 rounded-xs", look)} />
      ))}
    </span>
  );
}

export function Legend(): ReactElement {
  return (
    <p aria-hidden className="flex flex-wrap gap-x-3">
      {Object.entries(MARKS).map(([label, look]) => (
        <span key={label} className="flex items-center gap-1">
          <span className={cn("h-2 w-3 rounded-xs", look)} />
          {label}
        </span>
      ))}
    </p>
  );
}
