import { addDays, type Day, dayFromParts, dayIn, readDay } from "@/lib/values/day";

export type DateOrder = "dayFirst" | "monthFirst";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+/i;
const TIME = /(?:T|,?\s+(?:at\s+)?)\d{1,2}[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?(?:\s*IST)?$/i;
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)$/;
const YEAR_FIRST = /^(\d{4})([-/. ]?)(\d\d|(?<!\d)\d(?!\d))\2(\d\d|(?<!\d)\d)$/;
const YEAR_LAST = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)$|^(\d\d)(\d\d)((?:19|20)\d\d)$/;
const DAY_THEN_NAME =
  /^(?<date>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?<month>[a-z]{3,9})[-/.,' ]*(?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY =
  /^(?<month>[a-z]{3,9})[-/. ]*(?<date>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)$/i;
const YEAR_THEN_NAME = /^(?<year>\d{4})[-/. ](?<month>[a-z]{3,9})[-/. ](?<date>\d\d?)$/i;
const LONGEST_DATE = 60;

/** A spreadsheet's count of days. Small numbers are more likely a slip than a day before 1954. */
export function dayFromSerial(serial: number, earliest = 20_000): Day | null {
  // Half a second, so that a midnight stored a hair short is not the day before.
  return serial >= earliest && serial < 109_575
    ? addDays("1899-12-30", Math.floor(serial + 0.5 / 86_400))
    : null;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length === 4 ? year : year + (year < 70 ? 2000 : 1900);
}

function datePart(text: string): string {
  return text.length > LONGEST_DATE ? "" : text.replace(WEEKDAY, "").replace(TIME, "");
}

export type NumericDate = { first: number; second: number; year: string };

/** The parts of a date such as `03/04/2026`, whose meaning depends on the file's order. */
export function numericDate(text: string): NumericDate | null {
  const [first, second, year] = YEAR_LAST.exec(datePart(text))?.slice(1).filter(Boolean) ?? [];
  return year ? { first: Number(first), second: Number(second), year } : null;
}

function namedMonthDay(text: string): Day | null {
  const parts = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text) ?? YEAR_THEN_NAME.exec(text))?.groups;
  if (!parts) return null;
  const { date, month = "", year = "" } = parts;
  const index = MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
  return index === -1 ? null : dayFromParts(fullYear(year), index + 1, Number(date));
}

/** A time with a zone is an instant, and falls on whichever day it is at the business. */
function instantDay([, day = "", time, zone = ""]: RegExpExecArray, timeZone: string): Day | null {
  const instant = new Date(`${day}T${time}${zone.replace("UTC", "Z").replace(/(\d\d)(\d\d)$/, "$1:$2")}`);
  return readDay(day) && !Number.isNaN(instant.getTime()) ? readDay(dayIn(timeZone, instant)) : null;
}

export function readDate(text: string, order: DateOrder, timeZone: string): Day | null {
  const plain = readDay(text);
  if (plain) return plain;
  if (/^\d{5}([.,]\d+)?$/.test(text)) return dayFromSerial(Number(text.replace(",", ".")));
  const instant = INSTANT.exec(text);
  if (instant) return instantDay(instant, timeZone);

  const numeric = numericDate(text);
  if (numeric) {
    const { first, second, year } = numeric;
    const [month, date] = order === "monthFirst" ? [first, second] : [second, first];
    return dayFromParts(fullYear(year), month, date);
  }
  const bare = datePart(text);
  const parts = YEAR_FIRST.exec(bare);
  return parts ? dayFromParts(Number(parts[1]), Number(parts[3]), Number(parts[4])) : namedMonthDay(bare);
}

/** The only order in which this date exists, if there is just one. */
export function provenOrder({ first, second, year }: NumericDate): DateOrder | null {
  if (first > 12) return dayFromParts(fullYear(year), second, first) ? "dayFirst" : null;
  return second > 12 && dayFromParts(fullYear(year), first, second) ? "monthFirst" : null;
}
