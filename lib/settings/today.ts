import { type Day, dayIn } from "@/lib/values/day";
import { settings } from "./settings";

/** Today in the business's time zone, whatever the server's or the browser's is. */
export function today(): Day {
  return dayIn(settings().TIME_ZONE, new Date());
}
