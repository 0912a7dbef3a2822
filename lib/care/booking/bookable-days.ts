import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import type { Slot } from "@/lib/service/visits/visit";
import { addDays, type Day } from "@/lib/values/day";
import { timeIn } from "@/lib/values/instant";

const DAYS_AHEAD = 90;

export type BookableDays = { firstDay: Day; lastDay: Day };

/** The days for which a customer may ask. */
export const bookableDays = (): BookableDays => ({
  firstDay: today(),
  lastDay: addDays(today(), DAYS_AHEAD),
});

/** Whether the day, or its slot, has ended by the business's clocks. */
export function isOver(day: Day, slot: Slot | null): boolean {
  if (day !== today() || !slot) return day < today();
  return slot.slice(-5) <= timeIn(settings().TIME_ZONE, new Date());
}

export function checkBookable(dayField: string, day: Day, slotField: string, slot: Slot | null): void {
  const { firstDay, lastDay } = bookableDays();
  if (day < firstDay || day > lastDay)
    throw Refusal.onField("invalid", dayField, `Choose today or one of the next ${DAYS_AHEAD} days`);
  if (isOver(day, slot)) throw Refusal.onField("invalid", slotField, "This time has passed today");
}
