"use client";

import { TriangleAlert } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Calendar } from "@/components/ui/calendar";
import { Input } from "@/components/ui/input";
import { type Day, dayIn } from "@/lib/values/day";
import {
  clampDayCount,
  type DayRange,
  daysAroundToday,
  namedRanges,
  selectableRange,
} from "@/lib/values/day-range";
import { readTypedDay } from "@/lib/values/typed-day";

type DateRangePanelProps = {
  initial: DayRange;
  today: Day;
  onDone: (range: DayRange | null) => void;
  onCancel: () => void;
};

const DAY_COUNTS = { upTo: "days up to today", starting: "days starting today" } as const;
type Side = keyof typeof DAY_COUNTS;

const ordered = (a: Day, b: Day): DayRange => (a <= b ? { from: a, to: b } : { from: b, to: a });

export function DateRangePanel({ initial, today, onDone, onCancel }: DateRangePanelProps): ReactElement {
  const [typed, setTyped] = useState(initial);
  const [month, setMonth] = useState(new Date(initial.to));
  const [firstClick, setFirstClick] = useState<Day | null>(null);
  const [counted, setCounted] = useState<{ side: Side; count: number } | null>(null);
  const limits = selectableRange(today);

  function selectable(text: string): Day | null {
    const day = readTypedDay(text);
    return day && day >= limits.from && day <= limits.to ? day : null;
  }
  const from = selectable(typed.from);
  const to = selectable(typed.to);
  const range = from && to ? ordered(from, to) : null;

  function choose(next: DayRange, shown: string): void {
    setTyped(next);
    setFirstClick(null);
    setCounted(null);
    const day = selectable(shown);
    if (day) setMonth(new Date(day));
  }

  function handleDayClick(date: Date): void {
    const day = dayIn("UTC", date);
    choose(ordered(firstClick ?? day, day), day);
    if (!firstClick) setFirstClick(day);
  }

  function handleCount(side: Side, text: string): void {
    const count = clampDayCount(text);
    choose(daysAroundToday(today, count, side), today);
    setCounted({ side, count });
  }

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    // React would pass the event through the portal to a form around the picker.
    event.stopPropagation();
    if (range) onDone(range);
  }

  return (
    <form onSubmit={handleSubmit} className="flex flex-col gap-3">
      <div className="flex flex-col gap-3 md:flex-row">
        <div className="grid grid-cols-3 content-start gap-0.5 md:w-44 md:grid-cols-1 md:border-r md:pr-3">
          {Object.entries(namedRanges(today)).map(([name, named]) => (
            <Button
              key={name}
              variant="ghost"
              size="sm"
              aria-pressed={named.from === range?.from && named.to === range.to}
              className="aria-pressed:bg-primary-tint aria-pressed:text-primary-strong md:justify-start"
              onClick={() => choose(named, named.from)}
            >
              {name}
            </Button>
          ))}
          <div className="col-span-full mt-1 grid grid-cols-2 gap-1.5 md:grid-cols-1">
            {(Object.keys(DAY_COUNTS) as Side[]).map((side) => (
              <label key={side} className="flex items-center gap-2 text-muted-foreground text-xs">
                <input
                  inputMode="numeric"
                  placeholder="-"
                  className="control h-11 w-12 shrink-0 px-1 text-center text-foreground md:h-7"
                  value={counted?.side === side ? counted.count : ""}
                  onChange={(event) => handleCount(side, event.target.value)}
                />
                {DAY_COUNTS[side]}
              </label>
            ))}
          </div>
        </div>
        <div className="flex flex-col gap-1 md:w-60">
          <div className="grid grid-cols-2 gap-2">
            <TypedDay
              label="From"
              value={typed.from}
              day={from}
              onTidy={(day) => setTyped({ ...typed, from: day })}
              onChange={(text) => choose({ ...typed, from: text }, text)}
            />
            <TypedDay
              label="To"
              value={typed.to}
              day={to}
              onTidy={(day) => setTyped({ ...typed, to: day })}
              onChange={(text) => choose({ ...typed, to: text }, text)}
            />
          </div>
          <Calendar
            mode="range"
            timeZone="UTC"
            today={new Date(today)}
            month={month}
            onMonthChange={setMonth}
            startMonth={new Date(limits.from)}
            endMonth={new Date(limits.to)}
            disabled={{ before: new Date(limits.from), after: new Date(limits.to) }}
            selected={range ? { from: new Date(range.from), to: new Date(range.to) } : undefined}
            onSelect={(_range, clicked) => handleDayClick(clicked)}
          />
        </div>
      </div>
      <div className="-m-3 sticky -bottom-3 mt-0 flex gap-2 border-t bg-popover p-3">
        <Button variant="ghost" className="mr-auto" onClick={() => onDone(null)}>
          Clear
        </Button>
        <Button variant="outline" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" disabled={!range}>
          Show
        </Button>
      </div>
    </form>
  );
}

type TypedDayProps = {
  label: string;
  value: string;
  day: Day | null;
  onChange: (text: string) => void;
  onTidy: (day: Day) => void;
};

function TypedDay({ label, value, day, onChange, onTidy }: TypedDayProps): ReactElement {
  return (
    <div className="relative">
      <Input
        aria-label={label}
        aria-invalid={!day}
        inputMode="numeric"
        placeholder="yyyy-MM-dd"
        className="tabular-nums"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={() => day && onTidy(day)}
      />
      {!day && (
        <TriangleAlert
          role="img"
          aria-hidden={false}
          aria-label="Type the date as yyyy-MM-dd or dd/mm/yyyy"
          className="absolute inset-y-0 right-1.5 my-auto size-3.5 text-danger"
        />
      )}
    </div>
  );
}
