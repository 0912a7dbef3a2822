import type { TypedItem } from "@/components/stock/bag/items";
import type { Owner, PartName } from "@/lib/stock/catalogue/part";
import { offerDelivery, ownersFor, type PartLine } from "@/lib/stock/lines/line";
import { exact, readQuantity } from "@/lib/values/quantity";

/** One part of a delivery. `owner` and `ticks` follow the waiting calls until the storekeeper chooses. */
export type Delivered = TypedItem & {
  /** The orders that the storekeeper said had come. */
  orders: PartLine[];
  /** Undefined until read. */
  waiting?: PartLine[];
  owner?: Owner;
  ticks?: number[];
};

export const oneOf = (part: PartName): Delivered => ({ part, typed: "1", orders: [] });

export function deliveryOf(lines: PartLine[]): Delivered[] {
  const parts = new Map(lines.flatMap(({ part }) => (part ? [[part.id, part] as const] : [])));
  return [...parts.values()].map((part) => {
    const orders = lines.filter((line) => line.part?.id === part.id);
    return { part, orders, typed: String(exact(orders.reduce((sum, { quantity }) => sum + quantity, 0))) };
  });
}

export function ownerOf({ part, owner, orders, waiting = [] }: Delivered): Owner {
  const first = orders[0] ?? waiting[0];
  return owner ?? (first && ownersFor(first.call, part)[0]) ?? "centre";
}

/** The orders that came are served first, and then whoever has waited longest. */
export function ticksOf(item: Delivered): number[] {
  const { typed, orders, waiting = [], ticks } = item;
  const came = (line: PartLine): number => Number(orders.some(({ id }) => id === line.id));
  const inTurn = [...waiting].sort((a, b) => came(b) - came(a));
  return ticks ?? offerDelivery(inTurn, ownerOf(item), readQuantity(typed) ?? 0).map(({ id }) => id);
}

export function isOverTicked(item: Delivered): boolean {
  const ticks = ticksOf(item);
  const ticked = (item.waiting ?? []).filter(({ id }) => ticks.includes(id));
  const needed = ticked.reduce((sum, { quantity }) => sum + quantity, 0);
  return exact(needed - (readQuantity(item.typed) ?? 0) - (ticked[0]?.free[ownerOf(item)] ?? 0)) > 0;
}
