import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day } from "@/lib/values/day";

const DAYS_AHEAD = 90;

export type BookableDays = { firstDay: Day; lastDay: Day };

/** The days for which a customer may ask. */
export const bookableDays = (): BookableDays => ({
  firstDay: today(),
  lastDay: addDays(today(), DAYS_AHEAD),
});

export function checkBookable(field: string, day: Day): void {
  const { firstDay, lastDay } = bookableDays();
  if (day < firstDay || day > lastDay)
    throw Refusal.onField("invalid", field, `Choose today or one of the next ${DAYS_AHEAD} days`);
}
