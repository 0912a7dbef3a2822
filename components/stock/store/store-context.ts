import { createContext, use } from "react";
import type { PartQuestion } from "@/components/service/calls/parts/questions";
import type { Deeds } from "@/components/service/calls/parts/use-deeds";
import type { PartLine } from "@/lib/stock/lines/line";
import type { StoreQueue } from "@/lib/stock/store/queue";

/** What the lists need from the screen. `queue` has only the rows that match the search. */
export type Store = Deeds & {
  queue: StoreQueue;
  ask: (question: PartQuestion) => void;
  order: (lines: PartLine[]) => void;
  receive: (from: { lines: PartLine[] } | { partId: number }) => void;
  meet: (engineerId: number) => void;
};

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  const store = use(StoreContext);
  if (!store) throw new Error("useStore belongs inside the store's screen");
  return store;
}
