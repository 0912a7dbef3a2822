import { tzOffset } from "@date-fns/tz";
import type { Day } from "@/lib/values/day";
import { type Instant, instantAt } from "@/lib/values/instant";

/** A time as it was written. Its parts are not yet known to be in range. */
export type WrittenTime = Partial<Record<"hour" | "minute" | "second" | "half" | "zone", string>>;

/** RFC 2822's zones, India's, and those of brands' head offices. In hours. */
const ZONES: Record<string, number> = {
  ...{ Z: 0, UT: 0, UTC: 0, GMT: 0, IST: 5.5, SGT: 8, KST: 9, JST: 9, CET: 1, CEST: 2 },
  ...{ EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
};

const HALF = String.raw`(?: ?(?<half>[ap])\.? ?m\.?)?`;
const OFFSET = String.raw`(?:GMT|UTC)? ?[+-]\d\d?(?::?\d\d)?`;
const ZONE_NAME = `${Object.keys(ZONES).join("|")}|[a-z]{3,}/[a-z_]{3,}`;
// An offset says all that the name after it does.
const ZONE = String.raw`(?: ?\(?(?<zone>${OFFSET}|${ZONE_NAME})\)?(?: [a-z]{3,4}| ?\([a-z ]+\)|\[[a-z/_]+\])?)?`;
const MINUTES = String.raw`[:.](?<minute>\d\d|(?<=:)\d)(?:[:.](?<second>\d\d?)(?:[.,:]\d+)?)?`;
const CLOCK = String.raw`(?<hour>\d\d?)(?:${MINUTES}|(?= ?(?:[ap]\.? ?m|hrs)))${HALF}(?: ?(?:hrs?|hours|h)\b\.?)?`;

const SHAPES = [
  // The date first. DB2 and web servers' logs leave no space before the time.
  String.raw`(?<date>.{5,}?\d)(?:T|,? (?:at |[@|-] )?|[,:_-](?=\d\d[:.]\d\d))${CLOCK}${ZONE}`,
  // Java's and C's, with the year after the time, and Git's.
  String.raw`(?<date>[a-z]{3} \d\d?) ${CLOCK}${ZONE} (?<year>\d{4})`,
  String.raw`(?<date>[a-z]{3} \d\d?) ${CLOCK} (?<year>\d{4})${ZONE}`,
  String.raw`(?=\d\d?(?::|(?:\.\d\d)? ?[ap]\.?m))${CLOCK}${ZONE},? (?:on )?(?<date>.+)`,
  // No marks within the time: `25/04/2026 1030 hrs`, `20260425T103000Z`.
  String.raw`(?<date>.{5,}?\d),? (?:at )?(?<hour>\d\d)(?<minute>\d\d) ?(?:hrs?|hours)\.?${ZONE}`,
  String.raw`(?<date>(?:19|20)\d{6})[T _]?(?<hour>\d\d)(?<minute>\d\d)(?<second>\d\d)?${ZONE}`,
].map((shape) => new RegExp(`^${shape}$`, "i"));

/** `10:00-12:00` or `10 AM to 1 PM`. */
const SLOT = / (\d\d?)(?:[:.]\d\d)?( ?[ap]m)? ?(?:-|–|to) ?((\d\d?)(?:[:.]\d\d|(?= ?[ap]m))( ?[ap]m)?)$/i;

/** A slot is kept by its end. What would end before it starts is a time and a zone's offset. */
function withoutSlotStart(text: string): string {
  return text.replace(SLOT, (whole, from, _, end, to, half) =>
    half || Number(to) > Number(from) ? ` ${end}` : whole,
  );
}

/** Takes the time, if there is one, away from the date. Spaces must be single. */
export function splitTime(written: string): { date: string; time?: WrittenTime } {
  const text = withoutSlotStart(written);
  for (const shape of SHAPES) {
    const time = shape.exec(text)?.groups;
    if (time) return { date: time.year ? `${time.date} ${time.year}` : (time.date ?? ""), time };
  }
  return { date: text };
}

/** `HH:mm:ss`, or null for a time that no clock shows. */
export function clockTime({ hour, minute = "0", second = "0", half }: WrittenTime): string | null {
  const written = Number(hour);
  const hours = half && written <= 12 ? (written % 12) + (half.toLowerCase() === "p" ? 12 : 0) : written;
  const time = [hours, minute, second].map((part) => String(part).padStart(2, "0")).join(":");
  return /^(([01]\d|2[0-3]):[0-5]\d:[0-5]\d|24:00:00)$/.test(time) ? time : null;
}

/** NaN for a zone that does not exist. */
function offsetMinutes(zone: string, near: Date): number {
  const [, sign, hours, minutes = 0] = /([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?$/.exec(zone) ?? [];
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  return zone.includes("/") ? tzOffset(zone, near) : (ZONES[zone.toUpperCase()] ?? Number.NaN) * 60;
}

/** The moment meant by a day and a time, which is the business's unless it names a zone. */
export function instantOf(day: Day, written: WrittenTime, timeZone: string): Instant | null {
  const time = clockTime(written);
  if (!time) return null;
  if (!written.zone) return instantAt(day, time, timeZone);
  const shown = new Date(`${day}T${time}Z`);
  const offset = offsetMinutes(written.zone, shown);
  if (Number.isNaN(offset)) return null;
  return written.zone.includes("/")
    ? instantAt(day, time, written.zone)
    : new Date(shown.getTime() - offset * 60_000).toISOString();
}
