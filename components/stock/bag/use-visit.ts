import { useScreenQuery } from "@/components/client/use-screen-query";
import { isAwaited, type PartLine } from "@/lib/stock/lines/line";
import type { Bag } from "@/lib/stock/store/queue";

export type Visit = {
  engineerId: number;
  /** Undefined until loaded. */
  bag: Bag | undefined;
  /** His calls' parts that are set aside, then those that free stock can fill. */
  toHand: PartLine[];
  failure: string | undefined;
  refresh: () => Promise<unknown>;
};

/** The lists must not move under the hand that ticks them, so they are read again only after a save. */
const STILL = { revalidateOnFocus: false, revalidateOnReconnect: false };

export function useVisit(engineerId: number, onChanged?: () => void): Visit {
  const { data: bag, error, mutate } = useScreenQuery("viewBag", { engineerId }, STILL);
  const store = useScreenQuery("viewStore", {}, STILL);
  const setAside = bag?.toCollect ?? [];
  const inStock = (store.data?.toIssue ?? []).filter(
    ({ id, state, call }) =>
      isAwaited(state) && call.engineerId === engineerId && !setAside.some((line) => line.id === id),
  );
  return {
    engineerId,
    bag,
    toHand: [...setAside, ...inStock],
    failure: error?.message,
    refresh(): Promise<unknown> {
      onChanged?.();
      return Promise.all([mutate(), store.mutate()]);
    },
  };
}
