import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { instantAt } from "@/lib/values/instant";

/** Long enough for a correction or an Undo, and short enough for a serverless function to wait out. */
export const HOLD_SECONDS = 20;

/** An update that has waited this long, say through downtime, is no longer news. */
export const STALE_HOURS = 48;

/** A phone's step that took longer than this to arrive is history. */
export const LATE_STEP_HOURS = 2;

/** From 9 pm to 8 am, by the business's clocks. */
export function isNight(): boolean {
  const todayAt = (time: string): number => Date.parse(instantAt(today(), time, settings().TIME_ZONE));
  return Date.now() < todayAt("08:00") || Date.now() >= todayAt("21:00");
}
