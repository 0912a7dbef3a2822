import { type CallField, fieldInfo } from "@/lib/service/calls/fields";
import type { Change } from "@/lib/transfer/imports/report";
import { readInstant, timeIn, wallClock } from "@/lib/values/instant";
import { formatRupees } from "@/lib/values/rupees";

// The month is a word, so that a swapped day and month shows at a glance.
const DAY = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

export function shownValue(field: CallField, value: string | null, timeZone: string): string {
  if (!value) return "";
  const { kind } = fieldInfo(field);
  if (kind === "day") return DAY.format(new Date(value));
  const instant = kind === "instant" && readInstant(value);
  if (instant) return `${DAY.format(wallClock(instant, timeZone))} ${timeIn(timeZone, instant)}`;
  if (kind === "money") return formatRupees(value);
  return value.length > 200 ? `${value.slice(0, 199)}…` : value;
}

export function shownChange({ field, from, to }: Change, timeZone: string): string {
  return [from, to].map((value) => shownValue(field, value, timeZone) || "Empty").join(" → ");
}
