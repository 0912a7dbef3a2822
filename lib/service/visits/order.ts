import { areaKey } from "@/lib/service/coverage/coverage";
import type { Instant } from "@/lib/values/instant";
import type { Card } from "./card";
import { hasEnded } from "./visit";

const LAST = "~";

function progress({ state }: Card): string {
  if (hasEnded(state)) return "0";
  return state === "planned" ? "2" : "1";
}

/**
 * One engineer's day: what has happened, what is going on, then the slots in order. The rest go area by area, starting
 * with the area whose call falls due first, and one customer's calls stay together.
 */
export function inVisitOrder<Each extends Card>(cards: Each[]): Each[] {
  const firstDue = (isWith: (card: Card) => boolean): Instant =>
    cards
      .flatMap((card) => (card.dueAt && !hasEnded(card.state) && isWith(card) ? card.dueAt : []))
      .sort()[0] ?? LAST;
  const keyOf = (card: Card): string =>
    [
      progress(card),
      card.since ?? LAST,
      card.slot ?? LAST,
      firstDue((other) => areaKey(other) === areaKey(card)),
      areaKey(card),
      firstDue((other) => other.contactNumber === card.contactNumber),
      card.contactNumber,
    ].join("\n");
  return cards
    .map((card) => ({ card, key: keyOf(card) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key) || a.card.callId - b.card.callId)
    .map(({ card }) => card);
}
