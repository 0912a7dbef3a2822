import { settings } from "@/lib/platform/settings/settings";
import type { Day } from "@/lib/values/day";
import { instantAt, type Time } from "@/lib/values/instant";

const MINUTE_MS = 60_000;
const SHORTEST_MS = 120 * MINUTE_MS;

/** The demo plans its day as if this many minutes of it had been worked. */
export const WORKED_MINUTES = 480;

/** `pace` is the real minutes that one of those minutes takes. */
export type WorkedSoFar = { until: Date; pace: number };

/** From 9 until now, or until 5 in the evening. Before 11 it is the last two hours, but never yesterday's. */
export function workedSoFar(today: Day): WorkedSoFar {
  const at = (time: Time): number => Date.parse(instantAt(today, time, settings().TIME_ZONE));
  const until = Math.min(Date.now(), at("17:00"));
  const from = Math.max(at("00:00"), Math.min(at("09:00"), until - SHORTEST_MS));
  return { until: new Date(until), pace: (until - from) / MINUTE_MS / WORKED_MINUTES };
}

export function earlierToday(today: Day, minutes: number): Date {
  const { until, pace } = workedSoFar(today);
  return new Date(until.getTime() - minutes * pace * MINUTE_MS);
}
