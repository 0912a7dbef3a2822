import { type Day, dayIn } from "@/lib/values/day";

/** Moves on when a screen stays open past midnight. The server checks dates again by its own clock. */
export function currentDay({ openedOn, timeZone }: { openedOn: Day; timeZone: string }): Day {
  const now = dayIn(timeZone, new Date());
  return now > openedOn ? now : openedOn;
}
