"use client";

import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { PanelButton } from "./panel-button";

const loadPanel = (): Promise<typeof import("./date-range-panel")> => import("./date-range-panel");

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
  return (
    <PanelButton
      data-set={Boolean(from || to)}
      className="data-[set=true]:border-primary/40 data-[set=true]:bg-primary-tint data-[set=true]:text-primary-strong"
      load={loadPanel}
      look={{ "aria-label": `${label} range` }}
      panel={({ DateRangePanel }, close) => (
        <DateRangePanel
          initial={{ from: from ?? to ?? today, to: to ?? from ?? today }}
          today={today}
          onCancel={close}
          onDone={(range) => {
            close();
            onChange(range);
          }}
        />
      )}
    >
      <CalendarDays className="size-3.5 opacity-70" />
      {label}
    </PanelButton>
  );
}
