/** A calendar day as `yyyy-MM-dd`. It has no time zone, and days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Null unless the day exists and lies in the years 1900 to 2199. */
export function dayFromParts(year: number, month: number, date: number): Day | null {
  if (!(year >= 1900 && year <= 2199)) return null;
  const utc = new Date(Date.UTC(year, month - 1, date));
  return utc.getUTCMonth() === month - 1 && utc.getUTCDate() === date ? utc.toISOString().slice(0, 10) : null;
}

/** Reads `2026-04-03`, alone or as midnight UTC. Any other time could mean either of two days. */
export function readDay(text: string): Day | null {
  const match = /^(\d{4})-(\d\d)-(\d\d)(?:T00:00:00(?:\.0+)?(?:Z|\+00:00))?$/.exec(text.trim());
  return match && dayFromParts(Number(match[1]), Number(match[2]), Number(match[3]));
}

// Making a format costs far more than using one.
const zoneFormats = new Map<string, Intl.DateTimeFormat>();
const timeFormats = new Map<string, Intl.DateTimeFormat>();

export function dayIn(timeZone: string, instant: Date): Day {
  let format = zoneFormats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
    zoneFormats.set(timeZone, format);
  }
  const parts = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}`;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The last day of a term. One that starts on a date which its last month lacks, such as the 31st, has all that month. */
export function endOfTerm(from: Day, months: number): Day {
  const [year = 0, month = 0, date = 0] = from.split("-").map(Number);
  const dayBefore = Date.UTC(year, month - 1 + months, date - 1);
  return new Date(Math.min(dayBefore, Date.UTC(year, month + months, 0))).toISOString().slice(0, 10);
}

export const inOrder = (a: Day, b: Day): [earlier: Day, later: Day] => (a < b ? [a, b] : [b, a]);

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** `dd/mm/yyyy`, as lists show it. */
export function formatDay(day: Day | null): string {
  return day ? day.split("-").reverse().join("/") : "N/A";
}

/** Such as `Mon 20 Apr`. */
export function formatShortDay(day: Day): string {
  const [weekday, date, month] = new Date(day).toUTCString().split(/,? /);
  return `${weekday} ${Number(date)} ${month}`;
}

const monthFormat = new Intl.DateTimeFormat("en-IN", { month: "long", year: "numeric", timeZone: "UTC" });

/** `2026-04` as `April 2026`. */
export const formatMonth = (month: string): string => monthFormat.format(new Date(`${month}-01`));

export function formatInstant(instant: Date | string, timeZone: string): string {
  const date = new Date(instant);
  const format =
    timeFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en-GB", { timeZone, hour: "2-digit", minute: "2-digit" });
  timeFormats.set(timeZone, format);
  return `${formatDay(dayIn(timeZone, date))} ${format.format(date)}`;
}
