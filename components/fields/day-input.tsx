"use client";

import { CalendarDays, TriangleAlert } from "lucide-react";
import dynamic from "next/dynamic";
import { type KeyboardEvent, type ReactElement, useRef, useState } from "react";
import { Input } from "@/components/ui/input";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { Skeleton } from "@/components/ui/skeleton";
import { addDays, type Day } from "@/lib/values/day";
import { INVALID_DAY, readTypedDay } from "@/lib/values/typed-day";
import type { TextControlProps } from "./text-control";

const DayCalendar = dynamic(() => import("./day-calendar").then((loaded) => loaded.DayCalendar), {
  loading: () => <Skeleton className="h-60 w-77 md:w-56" />,
});

type DayInputProps = TextControlProps & { today: Day; latest?: Day; onUnreadable: (message: string) => void };

/**
 * A text box, because a native date input shows month first on many laptops.
 * The arrow keys step a day at a time, starting from today, and Alt+Down opens the calendar.
 */
export function DayInput({
  value,
  onChange,
  onUnreadable,
  today,
  latest,
  ...props
}: DayInputProps): ReactElement {
  const [open, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const day = readTypedDay(value);

  function tidy(): void {
    if (day && day !== value) onChange(day);
    if (!day && value.trim()) onUnreadable(INVALID_DAY);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const next = day ? addDays(day, event.key === "ArrowUp" ? 1 : -1) : today;
    if (event.altKey) setOpen(true);
    else if (!latest || next <= latest) onChange(next);
  }

  function close(): void {
    setOpen(false);
    // On a touch screen, focus would bring up a keypad that nobody asked for.
    if (matchMedia("(pointer: coarse)").matches) return;
    box.current?.querySelector("input")?.focus();
  }

  return (
    <div ref={box} className="relative">
      <Input
        inputMode="numeric"
        placeholder="yyyy-mm-dd"
        className="pr-11"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={tidy}
        onKeyDown={handleKey}
        {...props}
      />
      <Popover open={open} onOpenChange={setOpen}>
        <PopoverTrigger
          aria-label="Open calendar"
          tabIndex={-1}
          className="absolute inset-y-0 right-0 grid w-11 place-items-center text-muted-foreground hover:text-foreground md:w-8"
        >
          {props["aria-invalid"] && value && !day ? (
            <TriangleAlert className="size-4 text-danger" />
          ) : (
            <CalendarDays className="size-4" />
          )}
        </PopoverTrigger>
        <PopoverContent
          align="end"
          aria-label="Calendar"
          onEscapeKeyDown={close}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <DayCalendar
            day={day}
            today={today}
            latest={latest}
            onPick={(picked) => {
              onChange(picked);
              close();
            }}
          />
        </PopoverContent>
      </Popover>
    </div>
  );
}
