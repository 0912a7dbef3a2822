import type { Db } from "@/db/connection";
import { today as currentDay } from "@/lib/platform/settings/today";
import { readCrew } from "@/lib/service/coverage/read-crew";
import { formatDay } from "@/lib/values/day";
import { type Card, isBookedAhead, labelOf } from "./card";
import type { Move } from "./inputs";
import { describeChanged, type LeftCall } from "./left-calls";
import { readBooked } from "./read-cards";
import { readNames } from "./read-names";
import { brokenRules, placeKey } from "./rules";
import { hasEnded } from "./visit";

type Line = { move: Move; card: Card };

function isSoAlready({ move, card }: Line): boolean {
  const sameSlot = move.slot === undefined || move.slot === card.slot;
  return placeKey(move) === placeKey(card) && sameSlot && !hasEnded(card.state);
}

/** The loads of the days that the moves go to. A visit that is about to move no longer counts. */
export async function readLoads(db: Db, lines: Line[]): Promise<Map<string, number>> {
  const days = lines.flatMap(({ move }) => move.day ?? []).sort();
  const [first, last] = [days[0], days.at(-1)];
  const leaving = new Set(lines.flatMap(({ card }) => (hasEnded(card.state) ? [] : card.visitId)));
  const loads = new Map<string, number>();
  for (const card of first && last ? await readBooked(db, currentDay(), first, last) : []) {
    if (!leaving.has(card.visitId)) loads.set(placeKey(card), (loads.get(placeKey(card)) ?? 0) + 1);
  }
  return loads;
}

/** Sorts moves into those to make, and those to leave because the call has changed or a rule stands in the way. */
export async function judgeMoves(
  db: Db,
  moves: Move[],
  cards: Map<number, Card>,
): Promise<{ accepted: Line[]; left: LeftCall[] }> {
  const changed: number[] = [];
  const lines: Line[] = [];
  for (const move of moves) {
    const card = cards.get(move.callId);
    if (card && isSoAlready({ move, card })) continue;
    if (!card || (move.stamp ?? card.stamp) !== card.stamp) changed.push(move.callId);
    else lines.push({ move, card });
  }
  const today = currentDay();
  const setting = { today, crew: await readCrew(db, today), names: await readNames(db) };
  const loads = await readLoads(db, lines);

  function obstacle({ move, card }: Line, load: number): string | undefined {
    if (card.closed) return "The call is closed";
    if (move.stamp === undefined && !move.replace && isBookedAhead(card, today))
      return `It is booked already for ${formatDay(card.day)}. Send "replace" to move it`;
    const member = setting.crew.find(({ id }) => id === move.engineerId);
    if (move.engineerId !== null && !member) return "That engineer has been merged or deleted";
    if (member?.active === false && member.id !== card.engineerId) return `${member.name} is disabled`;
    return move.anyway ? undefined : brokenRules(card, move, load, setting)[0];
  }

  const accepted: Line[] = [];
  const left = await describeChanged(db, changed);
  // Those sent anyway go last, so that they take no place from one that fits.
  for (const line of lines.toSorted(
    (a, b) => Number(a.move.anyway ?? false) - Number(b.move.anyway ?? false),
  )) {
    const load = (loads.get(placeKey(line.move)) ?? 0) + 1;
    const reason = obstacle(line, load);
    const { callId, customerName: customer } = line.card;
    if (reason) left.push({ callId, label: labelOf(line.card), customer, reason });
    else {
      loads.set(placeKey(line.move), load);
      accepted.push(line);
    }
  }
  return { accepted, left };
}
