import { createLoader, type SearchParams } from "nuqs/server";
import { dayParam } from "@/components/table/url-parsers";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";

export const listParams = { from: dayParam, to: dayParam };

/** Today, unless the address says otherwise. */
export function readPeriod(searchParams: SearchParams, today: Day): DayRange {
  const params = createLoader(listParams)(searchParams);
  const [from, to] = [params.from ?? params.to ?? today, params.to ?? today];
  return from <= to ? { from, to } : { from: to, to: from };
}
