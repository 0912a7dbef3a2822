import type { Board } from "@/lib/service/visits/board";
import type { Card } from "@/lib/service/visits/card";
import { type Urgency, urgency } from "@/lib/values/time-left";
import type { BoardParams } from "./params";

export function urgencyOf({ dueAt, closed, latest }: Card, now: Board["now"]): Urgency | null {
  return dueAt && latest && !closed ? urgency(dueAt, now) : null;
}

/** Whether the toolbar's filters keep a card. The words may come in any order. */
export function matcher(
  { due, find }: Pick<BoardParams, "due" | "find">,
  board: Board,
): (card: Card) => boolean {
  const words = find.toLowerCase().match(/[^\s,]+/g) ?? [];
  return (card) => {
    if (due && urgencyOf(card, board.now) !== due) return false;
    if (words.length === 0) return true;
    const { callNumber, customerName, contactNumber, address, pincode, route, productId, brandId } = card;
    const engineer = board.crew.find(({ id }) => id === card.engineerId)?.name;
    const names = [board.names.products[productId], board.names.brands[brandId], engineer];
    const text = [callNumber, customerName, contactNumber, address, pincode, route, ...names]
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  };
}
