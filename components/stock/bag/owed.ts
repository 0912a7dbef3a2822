import type { StoreQueue } from "@/lib/stock/store/queue";

/** By engineer's id, how many unused parts and defectives he has to bring back. */
export type PartsOwed = Record<number, number>;

export function countOwed({ unused, defectives }: Pick<StoreQueue, "unused" | "defectives">): PartsOwed {
  const owed: PartsOwed = {};
  for (const { engineerId } of [...unused, ...defectives])
    if (engineerId) owed[engineerId] = (owed[engineerId] ?? 0) + 1;
  return owed;
}
