import type { ReactElement } from "react";
import { Calendar } from "@/components/ui/calendar";
import { addDays, type Day } from "@/lib/values/day";

type DayCalendarProps = { day: Day | null; today: Day; latest?: Day; onPick: (day: Day) => void };

const YEAR = 365.25;

export function DayCalendar({ day, today, latest, onPick }: DayCalendarProps): ReactElement {
  const last = new Date(latest ?? addDays(today, 20 * YEAR));
  return (
    <Calendar
      mode="single"
      required
      autoFocus
      timeZone="UTC"
      today={new Date(today)}
      defaultMonth={new Date(day ?? today)}
      startMonth={new Date(addDays(today, -100 * YEAR))}
      endMonth={last}
      disabled={{ after: last }}
      selected={day ? new Date(day) : undefined}
      onSelect={(date) => onPick(new Date(date.getTime()).toISOString().slice(0, 10))}
    />
  );
}
