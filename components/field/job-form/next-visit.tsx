import type { ReactElement } from "react";
import { INPUT } from "@/components/field/phone-ui/styles";
import type { NextVisit } from "@/lib/field/phone-queue/typed";
import { formatSlot, USUAL_SLOTS } from "@/lib/service/visits/visit";
import { addDays, type Day, formatShortDay, readDay } from "@/lib/values/day";
import { Choices } from "./choices";
import { FieldError } from "./text-field";

const MOST_DAYS_AHEAD = 365;

export function nextVisitError({ day, slot }: NextVisit, today: Day, time: string): string | undefined {
  if (day === today && slot && slot.slice(-5) <= time)
    return "That time has passed. Pick a later one, or another day.";
  if (day === undefined || (readDay(day) && day >= today && day <= addDays(today, MOST_DAYS_AHEAD)))
    return undefined;
  return "Pick a day from today, within a year";
}

type Props = { value: NextVisit; today: Day; error?: string; onChange: (next: NextVisit) => void };

export function NextVisitFields({ value, today, error, onChange }: Props): ReactElement {
  const near = [0, 1, 2].map((days) => addDays(today, days));
  const isOther = value.day !== undefined && !near.includes(value.day);
  const days = [
    ...near.map((day, index) => ({ value: day, label: ["Today", "Tomorrow"][index] ?? formatShortDay(day) })),
    { value: "", label: "Another day" },
    { value: undefined, label: "The office will book it" },
  ];
  const slots = [
    { value: null, label: "Any time" },
    ...USUAL_SLOTS.map((slot) => ({ value: slot, label: formatSlot(slot) })),
  ];
  return (
    <>
      <Choices
        legend="Next visit"
        options={days}
        value={isOther ? "" : value.day}
        onChange={(day) => onChange({ ...value, day })}
      />
      {isOther && (
        <input
          type="date"
          aria-label="Day"
          min={today}
          className={INPUT}
          value={value.day}
          onChange={({ target }) => onChange({ ...value, day: target.value })}
        />
      )}
      {value.day !== undefined && (
        <Choices
          legend="Time"
          options={slots}
          value={value.slot}
          onChange={(slot) => onChange({ ...value, slot })}
        />
      )}
      <FieldError>{error}</FieldError>
    </>
  );
}
