import { createLoader } from "nuqs/server";
import { monthParam } from "@/components/table/url-parsers";
import type { Day } from "@/lib/values/day";

export type Months = { from: string; to: string };

export const monthParams = { from: monthParam, to: monthParam };

export const readMonthParams = createLoader(monthParams);

/** One month stands for itself, and none for this one. */
export function monthsOf({ from, to }: Record<keyof Months, string | null>, today: Day): Months {
  const first = from ?? to ?? today.slice(0, 7);
  return { from: first, to: to && to > first ? to : first };
}
