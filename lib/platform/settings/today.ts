import { type Day, dayIn } from "@/lib/values/day";
import { settings } from "./settings";

/** Today in the business's time zone, whatever the server's or the browser's is. */
export function today(): Day {
  return dayIn(settings().TIME_ZONE, new Date());
}

/** The business's date and time for a file's name, such as `2026-04-03_17-30-05`. */
export function timeStamp(): string {
  const now = new Date();
  const timeZone = settings().TIME_ZONE;
  return `${dayIn(timeZone, now)}_${now.toLocaleTimeString("en-GB", { timeZone }).replaceAll(":", "-")}`;
}
