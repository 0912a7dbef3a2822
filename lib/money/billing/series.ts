// Safe in the browser.

import type { Day } from "@/lib/values/day";

export const SERIES_LABELS = {
  invoice: "Customers' invoices",
  brand: "Brands' invoices",
  creditNote: "Credit notes",
};
export type SeriesKind = keyof typeof SERIES_LABELS;
export const SERIES_KINDS = Object.keys(SERIES_LABELS) as SeriesKind[];

/** In `pattern`, `{FY}` is the financial year and `####` the serial. `start` holds for `startYear`, and other years start at 1. */
export type Series = { pattern: string; start: number; startYear: number };
export type AllSeries = Record<SeriesKind, Series>;

export const FIRST_PATTERNS: Record<SeriesKind, string> = {
  invoice: "INV/{FY}/####",
  brand: "BR/{FY}/####",
  creditNote: "CN/{FY}/####",
};

export const LONGEST_NUMBER = 16;

/** The year of the April that starts this day's financial year. */
export const financialYear = (day: Day): number => Number(day.slice(0, 4)) - (day.slice(5) < "04" ? 1 : 0);

function inYear(pattern: string, year: number): string {
  return pattern.replaceAll("{FY}", [year, year + 1].map((each) => String(each).slice(2)).join("-"));
}

export function formatNumber(pattern: string, year: number, serial: number): string {
  return inYear(pattern, year).replace(/#+/, ({ length }) => String(serial).padStart(length, "0"));
}

/** Patterns that differ only in their padding are one series. */
export const seriesName = (pattern: string, year: number): string => inYear(pattern, year).replace(/#+/, "#");

/** Why GST would not take this series' numbers, if so. It must have room for 9,999 of them. */
export function patternFault(pattern: string, start: number): string | null {
  const name = seriesName(pattern, 2026);
  if (name.split("#").length !== 2) return "Put #### once, where the serial goes";
  if (!/^[A-Z\d#][A-Z\d#/-]*$/.test(name))
    return "Use only letters, digits, - and /, and start with a letter or a digit";
  if (/\d#|#\d/.test(name)) return "Put a letter, - or / between the serial and other digits";
  const last = formatNumber(pattern, 2026, start + 9998);
  return last.length > LONGEST_NUMBER
    ? `${last} would be longer than the ${LONGEST_NUMBER} characters that GST allows`
    : null;
}
