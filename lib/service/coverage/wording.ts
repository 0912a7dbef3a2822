import { formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";

export function describeLeave({ from, to }: DayRange): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}
