import { type Day, dayFromParts } from "./day";

export const INVALID_DAY = "Must be a date such as 2026-04-03";

const YEAR_FIRST = [/^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/, /^(\d{4})(\d\d)(\d\d)$/];
const DAY_FIRST = [/^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4})$/, /^(\d\d)(\d\d)(\d{4})$/];

/** A day as people type it: `2026-04-03`, `3/4/2026`, or on a keypad `20260403` and `03042026`. Never month first. */
export function readTypedDay(text: string): Day | null {
  for (const pattern of [...YEAR_FIRST, ...DAY_FIRST]) {
    const parts = pattern.exec(text.trim())?.slice(1).map(Number) ?? [];
    const [year = 0, month = 0, date = 0] = DAY_FIRST.includes(pattern) ? parts.reverse() : parts;
    const day = dayFromParts(year, month, date);
    if (day) return day;
  }
  return null;
}
