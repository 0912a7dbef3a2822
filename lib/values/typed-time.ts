import type { Time } from "./instant";

export const INVALID_INSTANT = "Must be a date and a time, such as 2026-04-03 and 18:30";

const TYPED_TIME = /^(\d\d??)(?:[:. ]?([0-5]\d))? ?(?:([ap])\.?m?\.?)?$/i;

/** A time as people type it: `18:30`, `6.30 pm`, `6pm`, or on a keypad `1830` and `18`. */
export function readTypedTime(text: string): Time | null {
  const [, typed, minutes = "00", half] = TYPED_TIME.exec(text.trim()) ?? [];
  const hour = Number(typed);
  if (!(half ? hour >= 1 && hour <= 12 : hour <= 23)) return null;
  const ofDay = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  return `${String(ofDay).padStart(2, "0")}:${minutes}`;
}
