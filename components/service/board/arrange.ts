import type { Board } from "@/lib/service/visits/board";
import { agreedDay, type Card, isBookedAhead } from "@/lib/service/visits/card";
import type { Move } from "@/lib/service/visits/inputs";
import { inVisitOrder } from "@/lib/service/visits/order";
import { brokenRules, type Place, placeKey } from "@/lib/service/visits/rules";
import { hasEnded, type Slot } from "@/lib/service/visits/visit";
import { addDays } from "@/lib/values/day";

// Where each card stands once the moves that are not saved yet are laid over the board.

/** A move, and the card as it is saved. */
export type Line = { card: Card; move: Move };

export type Unsaved = "proposed" | "saving";

/** A card that an unsaved move has brought here also holds the card as it is `saved`. */
export type Shown = Card & { unsaved?: Unsaved; saved?: Card };

/** `standing` are the unsaved moves whose calls have not changed since. */
export type Layout = { lanes: Map<string, Shown[]>; tray: Shown[]; standing: Line[] };

/** What is left out stays as each card has it. */
export type Destination = Partial<Place> & { slot?: Slot | null };

export const laneAt = ({ lanes }: Pick<Layout, "lanes">, place: Place): Shown[] =>
  lanes.get(placeKey(place)) ?? [];

export const canMove = (card: Shown): boolean => card.latest && !card.closed && card.unsaved !== "saving";

/** The value that all the cards have, if they agree. */
export function shared<Value>(values: Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

export function toLanes(cards: Shown[]): Layout["lanes"] {
  const lanes: Layout["lanes"] = new Map();
  for (const card of cards) lanes.set(placeKey(card), [...laneAt({ lanes }, card), card]);
  for (const [key, lane] of lanes) lanes.set(key, inVisitOrder(lane));
  return lanes;
}

function moved({ card, move }: Line, unsaved: Unsaved): Shown {
  const { engineerId, day } = move;
  const keptSlot = day === card.day && !hasEnded(card.state) ? card.slot : null;
  const slot = move.slot === undefined ? keptSlot : move.slot;
  return { ...card, engineerId, day, slot, state: "planned", since: null, unsaved, saved: card };
}

const isBooked = ({ engineerId, day }: Card): boolean => engineerId !== null && day !== null;

/** Whether the board would have this card, had nothing changed. It holds a few days, and part of a long tray. */
function belongsOn({ today, from, days, unplanned, unplannedCount }: Board, card: Card): boolean {
  const { day } = card;
  if (day && isBookedAhead(card, today)) return day >= from && day < addDays(from, days);
  return !card.waitsForPart && unplanned.length === unplannedCount;
}

/** A call that has changed since its move was made stays where it now is. */
export function arrange(board: Board, lines: Line[], unsaved: Unsaved): Layout {
  const stamps = new Map(
    [...board.booked, ...board.unplanned]
      .filter(({ latest }) => latest)
      .map(({ callId, stamp }) => [callId, stamp]),
  );
  const standing = lines.filter(({ card }) =>
    stamps.has(card.callId) ? stamps.get(card.callId) === card.stamp : !belongsOn(board, card),
  );
  const arrived = standing.map((line) => moved(line, unsaved));
  const gone = new Set(arrived.map(({ callId }) => callId));
  const stays = (card: Card): boolean => !gone.has(card.callId);
  const booked = board.booked.flatMap((card) => {
    if (stays(card)) return card;
    return hasEnded(card.state) ? { ...card, latest: false } : [];
  });
  return {
    lanes: toLanes([...booked, ...arrived.filter(isBooked)]),
    tray: [...arrived.filter((card) => !isBooked(card)), ...board.unplanned.filter(stays)],
    standing,
  };
}

/** The moves that take these cards there, and each rule that they would break, said once. */
export function linesTo(
  cards: Shown[],
  to: Destination,
  layout: Pick<Layout, "lanes">,
  board: Pick<Board, "crew" | "names" | "today">,
): { lines: Line[]; warnings: string[] } {
  const leaving = new Set(cards.map(({ callId }) => callId));
  const loads = new Map<string, number>();
  const warnings = new Set<string>();
  const lines = cards.map((shown): Line => {
    const card = shown.saved ?? shown;
    const isGoing = shown.state === "onTheWay" || shown.state === "reached";
    const ownDay = isGoing && shown.day === board.today ? shown.day : agreedDay(shown, board.today);
    const { engineerId = shown.engineerId, day = ownDay } = to;
    const { slot = shown.unsaved && day === shown.day ? shown.slot : undefined } = to;
    const place = { engineerId, day };
    const staying = laneAt(layout, place).filter((each) => !leaving.has(each.callId) || hasEnded(each.state));
    const load = (loads.get(placeKey(place)) ?? staying.length) + 1;
    loads.set(placeKey(place), load);
    const broken = brokenRules(card, place, load, board);
    for (const rule of broken) warnings.add(rule);
    return {
      card,
      move: { callId: card.callId, stamp: card.stamp, ...place, slot, anyway: broken.length > 0 },
    };
  });
  return { lines, warnings: [...warnings] };
}
