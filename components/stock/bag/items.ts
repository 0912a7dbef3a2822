import { quantityFault } from "@/components/service/calls/parts/typed-quantity";
import type { PartName } from "@/lib/stock/catalogue/part";
import { exact, readQuantity } from "@/lib/values/quantity";
import type { Outcome } from "@/lib/web/action";

/** A part on a form, with its quantity as typed. */
export type TypedItem = { part: PartName; typed: string };

/** A part that is listed already gains one, and keeps its place. */
export function withOneMore<Item extends TypedItem>(items: Item[], fresh: Item): Item[] {
  const listed = items.find(({ part }) => part.id === fresh.part.id);
  if (!listed) return [...items, fresh];
  const typed = String(exact((readQuantity(listed.typed) ?? 0) + 1));
  return items.map((item) => (item === listed ? { ...item, typed } : item));
}

export const refuse = (message: string): Outcome<never> => ({
  ok: false,
  problem: { kind: "invalid", message },
});

/** Refuses a save over the first quantity that cannot be right. */
export function refuseQuantities(items: TypedItem[]): Outcome<never> | undefined {
  const wrong = items.find(({ part, typed }) => quantityFault(typed, part));
  return wrong && refuse(`${wrong.part.name}: ${quantityFault(wrong.typed, wrong.part)}`);
}
