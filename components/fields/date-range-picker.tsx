"use client";

import { CalendarDays } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { Skeleton } from "@/components/ui/skeleton";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";

const DateRangePanel = dynamic(() => import("./date-range-panel").then((module) => module.DateRangePanel), {
  loading: () => <Skeleton className="h-80 w-80 md:w-104" />,
});

type DateRangePickerProps = {
  label: string;
  from: Day | null;
  to: Day | null;
  today: Day;
  /** Null when the user clears the range. */
  onChange: (range: DayRange | null) => void;
};

export function describeRange(from: Day | null, to: Day | null): string {
  if (from && to) return from === to ? from : `${from} to ${to}`;
  return from ? `from ${from}` : `until ${to}`;
}

export function DateRangePicker({ label, from, to, today, onChange }: DateRangePickerProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Popover open={open} onOpenChange={setOpen}>
      <PopoverTrigger asChild>
        <Button
          variant="outline"
          size="sm"
          data-set={Boolean(from || to)}
          className="data-[set=true]:border-primary/40 data-[set=true]:bg-primary-tint data-[set=true]:text-primary-strong"
        >
          <CalendarDays className="size-3.5 opacity-70" />
          {label}
        </Button>
      </PopoverTrigger>
      <PopoverContent aria-label={`${label} range`}>
        <DateRangePanel
          initial={{ from: from ?? to ?? today, to: to ?? from ?? today }}
          today={today}
          onCancel={() => setOpen(false)}
          onDone={(range) => {
            setOpen(false);
            onChange(range);
          }}
        />
      </PopoverContent>
    </Popover>
  );
}
