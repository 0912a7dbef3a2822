import { addDays, type Day, formatDay } from "./day";

export type DayRange = { from: Day; to: Day };

const MAX_DAY_COUNT = 99_999;

/** Monday to Sunday. */
function weekOf(day: Day): DayRange {
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return { from, to: addDays(from, 6) };
}

export function monthOf(day: Day): DayRange {
  const from = `${day.slice(0, 7)}-01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

export function namedRanges(today: Day): Record<string, DayRange> {
  const yesterday = addDays(today, -1);
  return {
    Today: { from: today, to: today },
    Yesterday: { from: yesterday, to: yesterday },
    "This Week": weekOf(today),
    "This Month": monthOf(today),
    "Last Month": monthOf(addDays(monthOf(today).from, -1)),
    "Last Week": weekOf(addDays(today, -7)),
  };
}

/** From 100 years ago to 20 years ahead. */
const SELECTABLE_DAYS = { back: 36_525, ahead: 7305 };

export function selectableRange(today: Day): DayRange {
  return { from: addDays(today, -SELECTABLE_DAYS.back), to: addDays(today, SELECTABLE_DAYS.ahead) };
}

export function clampDayCount(typed: string): number {
  return Math.min(MAX_DAY_COUNT, Math.max(0, Math.trunc(Number(typed)) || 0));
}

/** `count` days that end today or start today, today included. */
export function daysAroundToday(today: Day, count: number, side: "upTo" | "starting"): DayRange {
  const others = Math.max(0, count - 1);
  return side === "upTo"
    ? { from: addDays(today, -Math.min(others, SELECTABLE_DAYS.back)), to: today }
    : { from: today, to: addDays(today, Math.min(others, SELECTABLE_DAYS.ahead)) };
}

/** A single day is named once. */
export function formatDays({ from, to }: DayRange): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}
