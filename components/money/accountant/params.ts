import { createLoader } from "nuqs/server";
import { monthParam } from "@/components/table/url-parsers";
import { addDays, type Day } from "@/lib/values/day";

export const monthParams = { month: monthParam };
export const readMonthParams = createLoader(monthParams);

/** The last month that has ended, unless billing began after it. */
export function usualMonth(today: Day, startDay: Day): string {
  const first = `${today.slice(0, 7)}-01`;
  return (startDay < first ? addDays(first, -1) : today).slice(0, 7);
}
