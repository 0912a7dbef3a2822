"use client";

import { CalendarDays, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useRef } from "react";
import { Input } from "@/components/ui/input";
import { addDays, type Day } from "@/lib/values/day";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";
import type { TextControlProps } from "./text-control";

type DayInputProps = TextControlProps & { today: Day; latest?: Day; onUnreadable: (message: string) => void };

/**
 * A text box, because a native date input shows month first on many laptops. The native one lies unseen
 * over the icon and lends its calendar. The arrow keys step a day at a time, starting from today.
 */
export function DayInput({
  value,
  onChange,
  onUnreadable,
  today,
  latest,
  ...props
}: DayInputProps): ReactElement {
  const calendar = useRef<HTMLInputElement>(null);
  const day = readTypedDay(value);

  function tidy(): void {
    if (day && day !== value) onChange(day);
    if (!day && value.trim()) onUnreadable(INVALID_DAY);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = day ? addDays(day, event.key === "ArrowUp" ? 1 : -1) : today;
    if (event.altKey) calendar.current?.showPicker();
    else if (!latest || next <= latest) onChange(next);
  }

  return (
    <div className="relative">
      <Input
        inputMode="numeric"
        placeholder="yyyy-mm-dd"
        className="pr-11 tabular-nums"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={tidy}
        onKeyDown={handleKey}
        {...props}
      />
      <span className="absolute inset-y-0 right-0 grid w-11 place-items-center text-muted-foreground hover:text-foreground md:w-8">
        {props["aria-invalid"] && value && !day ? (
          <TriangleAlert className="size-4 text-danger" />
        ) : (
          <CalendarDays className="size-4" />
        )}
        <input
          ref={calendar}
          type="date"
          aria-hidden
          tabIndex={-1}
          max={latest}
          value={day ?? ""}
          onChange={(event) => onChange(event.target.value)}
          onClick={(event) => event.currentTarget.showPicker()}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </span>
    </div>
  );
}
