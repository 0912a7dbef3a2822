import { addDays, type Day, dayFromParts, readDay } from "@/lib/values/day";
import { END_OF_DAY, type Instant, instantAt, wallClock } from "@/lib/values/instant";
import { clockTime, instantOf, splitTime, type WrittenTime } from "./times";

export type DateOrder = "dayFirst" | "monthFirst";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const WEEKDAY = /(?:^|,? )\(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?[.,]?(?= |$)/i;
const SERIAL = /^\d{5}([.,]\d+)?$/;
const YEAR_FIRST = /^(\d{4})([-/. ]?)(\d\d|(?<!\d)\d(?!\d))\2(\d\d|(?<!\d)\d)$/;
const YEAR_LAST = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)$|^(\d\d)(\d\d)((?:19|20)\d\d)$/;
const DAY_THEN_NAME =
  /^(?<date>\d\d?)(?:st|nd|rd|th)?(?: of )?[-/. ]*(?<month>[a-z]{3,9})[-/.,' ]*(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY =
  /^(?<month>[a-z]{3,9})[-/. ]*(?<date>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/i;
const YEAR_THEN_NAME = /^(?<year>\d{4})[-/. ](?<month>[a-z]{3,9})[-/. ](?<date>\d\d?)$/i;
const LONGEST_DATE = 80;
const DAY_SECONDS = 86_400;

/** A spreadsheet's count of days. Small numbers are more likely a slip than a day before 1954. */
function dayFromSerial(serial: number, earliest = 20_000): Day | null {
  // Half a second, so that a midnight stored a hair short is not the day before.
  return serial >= earliest && serial < 109_575
    ? addDays("1899-12-30", Math.floor(serial + 0.5 / DAY_SECONDS))
    : null;
}

/** `yyyy-MM-dd`, and then `HH:mm:ss` if the serial has a time of day or its cell shows one. */
export function serialText(serial: number, showsTime: boolean, earliest?: number): string | null {
  const day = dayFromSerial(serial, earliest);
  const seconds = Math.round(serial * DAY_SECONDS) % DAY_SECONDS;
  if (!day || (seconds === 0 && !showsTime)) return day;
  return `${day} ${new Date(seconds * 1000).toISOString().slice(11, 19)}`;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length === 4 ? year : year + (year < 70 ? 2000 : 1900);
}

function dateAndTime(written: string): { date: string; time?: WrittenTime } {
  if (written.length > LONGEST_DATE) return { date: "" };
  if (YEAR_LAST.test(written)) return { date: written };
  const text = SERIAL.test(written) ? (serialText(Number(written.replace(",", ".")), false) ?? "") : written;
  return splitTime(text.replace(/\s+/g, " ").replace(WEEKDAY, "").trim());
}

export type NumericDate = { first: number; second: number; year: string };

function numericParts(date: string): NumericDate | null {
  const [first, second, year] = YEAR_LAST.exec(date)?.slice(1).filter(Boolean) ?? [];
  return year ? { first: Number(first), second: Number(second), year } : null;
}

/** The parts of a date such as `03/04/2026`, whose meaning depends on the file's order. */
export function numericDate(text: string): NumericDate | null {
  return numericParts(dateAndTime(text).date);
}

function namedMonthDay(text: string): Day | null {
  const parts = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text) ?? YEAR_THEN_NAME.exec(text))?.groups;
  if (!parts) return null;
  const { date, month = "", year = "" } = parts;
  const index = MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
  return index === -1 ? null : dayFromParts(fullYear(year), index + 1, Number(date));
}

function writtenDay(text: string, order: DateOrder): Day | null {
  const numeric = numericParts(text);
  if (numeric) {
    const { first, second, year } = numeric;
    const [month, date] = order === "monthFirst" ? [first, second] : [second, first];
    return dayFromParts(fullYear(year), month, date);
  }
  const parts = YEAR_FIRST.exec(text);
  return parts ? dayFromParts(Number(parts[1]), Number(parts[3]), Number(parts[4])) : namedMonthDay(text);
}

/** A time with a zone is an instant, and falls on whichever day it is at the business. */
export function readDate(text: string, order: DateOrder, timeZone: string): Day | null {
  const plain = readDay(text);
  if (plain) return plain;
  const { date, time } = dateAndTime(text);
  const day = writtenDay(date, order);
  if (!day || !time?.zone) return day;
  const instant = instantOf(day, time, timeZone);
  // Programs write a plain day as its midnight in UTC.
  if (instant === `${day}T00:00:00.000Z` && clockTime(time) === "00:00:00") return day;
  return instant && readDay(wallClock(instant, timeZone).toISOString().slice(0, 10));
}

/**
 * A deadline that names only a day lasts to its end. So does one at a midnight with no zone, which is how databases
 * print a plain day, unless the file is known to mean it.
 */
export function readDeadline(
  text: string,
  order: DateOrder,
  timeZone: string,
  meansMidnight = false,
): Instant | null {
  const { date, time } = dateAndTime(text);
  const day = writtenDay(date, order);
  if (!day) return null;
  const isTimed = time && (time.zone || meansMidnight || clockTime(time) !== "00:00:00");
  return isTimed ? instantOf(day, time, timeZone) : instantAt(day, END_OF_DAY, timeZone);
}

/** The only order in which this date exists, if there is just one. */
export function provenOrder({ first, second, year }: NumericDate): DateOrder | null {
  if (first > 12) return dayFromParts(fullYear(year), second, first) ? "dayFirst" : null;
  return second > 12 && dayFromParts(fullYear(year), first, second) ? "monthFirst" : null;
}
