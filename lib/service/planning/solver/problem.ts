import { absence, type CrewMember, uncovered } from "@/lib/service/coverage/coverage";
import { agreedDay, type Card } from "@/lib/service/visits/card";
import { addDays, type Day, dayIn } from "@/lib/values/day";
import type { Morning } from "../morning";

/** One engineer's day that has room. `wait` is its distance from the first day. */
export type Shift = {
  engineerId: number;
  day: Day;
  wait: number;
  capacity: number;
  room: number;
  booked: Card[];
};

/** A call, with what the rules and priorities need to know of it. */
export type Job = {
  card: Card;
  /** The engineers who cover it. Jobs with the same engineers share one list. */
  team: CrewMember[];
  /** The days of the plan on which it may go. */
  days: Day[];
  agreed: Day | null;
  /** The last day that meets its due time. Null if it has none, or is late already. */
  lastDay: Day | null;
  late: boolean;
  /** Higher for a sooner due time, equal for equal ones, and 0 for none. */
  urgency: number;
};

export type Problem = { days: Day[]; shifts: Shift[]; jobs: Job[] };

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

export const covers = ({ coverage }: CrewMember, card: Card): boolean =>
  coverage !== null && uncovered(coverage, card).length === 0;

export function isUnderWay({ state, engineerId, day }: Card, today: Day): boolean {
  return (state === "onTheWay" || state === "reached") && engineerId !== null && day !== null && day >= today;
}

/** The day on which an engineer went and could not do the work. */
export function turnedAwayOn({ state, since, day }: Card, timeZone: string): Day | null {
  if (state !== "notHome" && state !== "refused") return null;
  return since ? dayIn(timeZone, new Date(since)) : day;
}

function shiftsOf(crew: CrewMember[], days: Day[], visits: Card[]): Shift[] {
  const byShift = new Map<string, Card[]>();
  for (const visit of visits) remember(byShift, `${visit.engineerId} ${visit.day}`, () => []).push(visit);
  return days.flatMap((day, wait) =>
    crew.flatMap((member) => {
      const booked = byShift.get(`${member.id} ${day}`) ?? [];
      const capacity = member.coverage?.dailyCapacity ?? 0;
      const room = capacity - booked.length;
      return room > 0 && !absence(member, day)
        ? { engineerId: member.id, day, wait, capacity, room, booked }
        : [];
    }),
  );
}

function teamFinder(crew: CrewMember[]): (card: Card) => CrewMember[] {
  const byWork = new Map<string, CrewMember[]>();
  const byMembers = new Map<string, CrewMember[]>();
  return (card) =>
    remember(byWork, JSON.stringify([card.pincode, card.route, card.productId, card.brandId]), () => {
      const team = crew.filter((member) => covers(member, card));
      return remember(byMembers, team.map(({ id }) => id).join(), () => team);
    });
}

/** Applies the rules. Everything comes out in the order of its id, so the order that it came in cannot matter. */
export function stateProblem({ from, now, timeZone, calls, ...morning }: Morning): Problem {
  const today = dayIn(timeZone, new Date(now));
  const days = Array.from({ length: morning.days }, (_, wait) => addDays(from, wait));
  const crew = morning.crew.filter(({ active }) => active).sort((a, b) => a.id - b.id);
  const teamOf = teamFinder(crew);
  const latestFirst = [...new Set(calls.flatMap(({ dueAt }) => dueAt ?? []))].sort().reverse();
  const urgencies = new Map<string | null, number>(latestFirst.map((dueAt, index) => [dueAt, index + 1]));

  function jobOf(card: Card): Job {
    const agreed = morning.anyDay ? null : agreedDay(card, today);
    const turnedAway = turnedAwayOn(card, timeZone) ?? "";
    const dueDay = card.dueAt && dayIn(timeZone, new Date(card.dueAt));
    const late = dueDay !== null && (dueDay < from || (card.dueAt ?? now) < now);
    return {
      card,
      team: teamOf(card),
      days:
        card.ask || isUnderWay(card, today)
          ? []
          : days.filter((day) => (agreed ? day === agreed : day > turnedAway)),
      agreed,
      lastDay: late ? null : dueDay,
      late,
      urgency: urgencies.get(card.dueAt) ?? 0,
    };
  }

  const jobs = calls.toSorted((a, b) => a.callId - b.callId).map(jobOf);
  const replanned = new Set(calls.filter(({ state }) => state === "planned").map(({ callId }) => callId));
  const booked = morning.booked.filter(({ callId, state }) => state !== "planned" || !replanned.has(callId));
  return { days, shifts: shiftsOf(crew, days, booked), jobs };
}
