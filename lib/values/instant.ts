import { tzOffset } from "@date-fns/tz";
import { type Day, readDay } from "./day";

/** A moment as `toISOString` writes it. With one spelling, instants compare as text. */
export type Instant = string;

/** `HH:mm`, on a 24-hour clock. */
export type Time = string;

/** What a deadline means when it names only a day. */
export const END_OF_DAY: Time = "23:59";

const MINUTE_MS = 60_000;
const WITH_ZONE = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z|([+-]\d\d)(?::?(\d\d))?)$/;

/** Reads ISO 8601 with a zone, and PostgreSQL's text. Without a zone it could mean any of many moments. */
export function readInstant(text: string): Instant | null {
  const [, day = "", time, hours = "+00", minutes = "00"] = WITH_ZONE.exec(text.trim()) ?? [];
  const moment = new Date(`${day}T${time}${hours}:${minutes}`);
  return readDay(day) && !Number.isNaN(moment.getTime()) ? moment.toISOString() : null;
}

/** The moment at which the zone's clocks show this day and time. The time may have seconds. */
export function instantAt(day: Day, time: Time, timeZone: string): Instant {
  const shown = Date.parse(`${day}T${time}Z`);
  const byOffsetAt = (moment: number): number => shown - tzOffset(timeZone, new Date(moment)) * MINUTE_MS;
  // Twice, because the first guess may lie across a change of the clocks.
  return new Date(byOffsetAt(byOffsetAt(shown))).toISOString();
}

/** What the zone's clocks show at this moment, as if that were UTC. */
export function wallClock(instant: Instant | Date, timeZone: string): Date {
  const moment = new Date(instant);
  return new Date(moment.getTime() + tzOffset(timeZone, moment) * MINUTE_MS);
}

export function timeIn(timeZone: string, instant: Instant | Date): Time {
  return wallClock(instant, timeZone).toISOString().slice(11, 16);
}
