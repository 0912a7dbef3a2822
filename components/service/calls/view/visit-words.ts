import type { Call } from "@/lib/service/calls/call";
import { hasEnded, type Step, type Visit } from "@/lib/service/visits/visit";
import { addDays, type Day, dayIn, formatDay } from "@/lib/values/day";

export function dayWords(day: Day, today: Day): string {
  const near = { [addDays(today, -1)]: "Yesterday", [today]: "Today", [addDays(today, 1)]: "Tomorrow" }[day];
  return near ? `${near}, ${formatDay(day)}` : formatDay(day);
}

/** What the office has yet to do or find out about an open call's latest visit. */
export function whatIsMissing(visit: Visit | undefined, today: Day): string | null {
  if (!visit || (!visit.engineerId && !visit.day)) return "No engineer or day yet.";
  const { state, engineerId, day } = visit;
  if (hasEnded(state)) return "The next visit is not booked yet.";
  if (!day) return "No day yet.";
  if (day >= today) return engineerId ? null : "No engineer yet.";
  if (!engineerId) return "The day has passed with no engineer given.";
  return `The day has passed with ${state === "planned" ? "nothing" : "no outcome"} recorded.`;
}

/** Why a visit that is booked should not be promised to the customer as it stands. */
export function whatIsWrong({ state, day, onLeave }: Visit, dueDay: Day | null, today: Day): string | null {
  if (state !== "planned" || !day || day < today) return null;
  if (onLeave) return "He is on leave that day.";
  return dueDay && dueDay >= today && day > dueDay ? "This is after the call is due." : null;
}

const OUTCOMES: Step[] = ["done", "notHome", "needsPart", "refused"];

/** What the office can record next. `planned` takes the steps back, and `onTheWay` after an outcome is another trip. */
export function stepsOffered(visit: Visit, call: Pick<Call, "closed">, today: Day, timeZone: string): Step[] {
  const { state, engineerId, day, endedAt } = visit;
  if (call.closed)
    return state === "done" && endedAt && dayIn(timeZone, new Date(endedAt)) === today ? ["planned"] : [];
  if (!engineerId || (day !== null && day > today)) return [];
  if (state === "planned") return ["onTheWay", "reached", ...OUTCOMES];
  if (state === "onTheWay") return ["reached", ...OUTCOMES, "planned"];
  return state === "reached" ? [...OUTCOMES, "planned"] : ["onTheWay", "planned"];
}
