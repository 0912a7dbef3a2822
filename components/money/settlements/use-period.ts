import { useQueryStates } from "nuqs";
import { useTransition } from "react";
import { type Day, formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { listParams } from "./list-params";

type Ends = { from: Day | null; to: Day | null };

export const describePeriod = ({ from, to }: DayRange): string =>
  [...new Set([from, to])].map(formatDay).join(" to ");

/** The period in the address, as a date range picker takes it. */
export function usePeriod(): Ends & { onChange: (range: DayRange | null) => void; loading: boolean } {
  const [loading, startTransition] = useTransition();
  const [ends, onChange] = useQueryStates(listParams, { shallow: false, history: "push", startTransition });
  return { ...ends, onChange, loading };
}
