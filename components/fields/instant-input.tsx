"use client";

import { type ReactElement, useState } from "react";
import { Input } from "@/components/ui/input";
import { type Day, dayIn } from "@/lib/values/day";
import { END_OF_DAY, instantAt, readInstant, timeIn } from "@/lib/values/instant";
import { readTypedDay } from "@/lib/values/typed-day";
import { INVALID_INSTANT, readTypedTime } from "@/lib/values/typed-time";
import { DayInput } from "./day-input";
import type { TextControlProps } from "./text-control";

type Typed = { day: string; time: string };

const BETWEEN = " at ";

function joined({ day, time }: Typed, timeZone: string): string {
  if (`${day}${time}`.trim() === "") return "";
  const [readDay, readTime] = [readTypedDay(day), time.trim() ? readTypedTime(time) : END_OF_DAY];
  return readDay && readTime ? instantAt(readDay, readTime, timeZone) : day + BETWEEN + time;
}

function parted(value: string, timeZone: string): Typed {
  const instant = readInstant(value);
  if (instant) return { day: dayIn(timeZone, new Date(instant)), time: timeIn(timeZone, instant) };
  const [day = "", time = ""] = value.split(BETWEEN);
  return { day, time };
}

type InstantInputProps = TextControlProps & {
  today: Day;
  timeZone: string;
  timeLabel: string;
  onUnreadable: (message: string) => void;
};

/**
 * A day and a time on the clocks of `timeZone`. Its value is an instant once they can be read, and until then
 * what was typed. One that nobody touches stays exactly as it was, seconds and all.
 */
export function InstantInput({
  value,
  onChange,
  timeZone,
  timeLabel,
  ...props
}: InstantInputProps): ReactElement {
  const [last, setLast] = useState<Typed & { value: string }>();
  const typed = last?.value === value ? last : parted(value, timeZone);

  function type(part: Partial<Typed>): void {
    const next = { ...typed, ...part };
    const text = joined(next, timeZone);
    setLast({ ...next, value: text });
    onChange(text);
  }

  function tidyTime(): void {
    const time = readTypedTime(typed.time);
    if (time) setLast({ ...typed, time, value });
    else if (typed.time.trim()) props.onUnreadable(INVALID_INSTANT);
  }

  return (
    <div className="grid grid-cols-[1fr_6rem] gap-2">
      <DayInput {...props} value={typed.day} onChange={(day) => type({ day })} />
      <Input
        aria-label={timeLabel}
        aria-invalid={props["aria-invalid"]}
        aria-describedby={props["aria-describedby"]}
        inputMode="numeric"
        placeholder={typed.day ? END_OF_DAY : "hh:mm"}
        value={typed.time}
        onChange={(event) => type({ time: event.target.value })}
        onBlur={tidyTime}
      />
    </div>
  );
}
