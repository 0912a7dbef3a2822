import { useOnDemand } from "@/components/client/use-on-demand";
import type { JobList } from "@/lib/field/engineer-jobs/job";

export type StockExtras = typeof import("./stock-extras");

const load = (): Promise<StockExtras> => import("./stock-extras");

export function useStockExtras({ stock }: JobList): StockExtras | undefined {
  const extras = useOnDemand(load, stock !== undefined);
  return stock && extras;
}
