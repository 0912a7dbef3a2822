import { type ReactElement, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { Textarea } from "@/components/ui/textarea";
import { readNumbers } from "@/lib/messaging/broadcasts/broadcast";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";
import { describeDays } from "./wording";

/** `range` is the one that the numbers were fetched by. */
export type Audience = { numbers: string; range: DayRange | null };

export const NO_AUDIENCE: Audience = { numbers: "", range: null };

type RecipientsProps = { value: Audience; error?: string; today: Day; onChange: (value: Audience) => void };

export function Recipients({ value, error, today, onChange }: RecipientsProps): ReactElement {
  const [range, setRange] = useState<DayRange | null>(null);
  const [fetching, startFetch] = useTransition();
  // The range whose numbers are awaited. Any later choice drops the reply.
  const awaited = useRef<DayRange | null>(null);
  const { phones, invalid } = readNumbers(value.numbers);

  async function fetchNumbers(): Promise<void> {
    if (!range) return void toast.error("Please select a valid date range.");
    awaited.current = range;
    try {
      const found = await readScreenQuery("followUpNumbers", range);
      if (awaited.current !== range) return;
      if (found.length === 0) toast.warning("No mobile numbers found for the selected date range.");
      onChange(found.length > 0 ? { numbers: found.join(", "), range } : NO_AUDIENCE);
    } catch (failure) {
      toast.error("Error fetching mobile numbers.", { description: (failure as Error).message });
    }
  }

  /** Numbers fetched for one range must not stand under the name of another. */
  function chooseRange(next: DayRange | null): void {
    awaited.current = null;
    setRange(next);
    if (value.range && (value.range.from !== next?.from || value.range.to !== next.to)) onChange(NO_AUDIENCE);
  }

  /** A list that replaces the fetched one owes nothing to its range. */
  function type(numbers: string): void {
    awaited.current = null;
    const before = new Set(value.range ? phones : []);
    const related = before.size > 0 && readNumbers(numbers).phones.some((phone) => before.has(phone));
    onChange({ numbers, range: related ? value.range : null });
  }

  function clear(): void {
    awaited.current = null;
    setRange(null);
    onChange(NO_AUDIENCE);
  }

  const unread = invalid.length > 0 ? `, and ${countOf(invalid.length, "entry", "entries")} to correct` : "";
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap gap-1.5">
        <DateRangePicker
          label="Follow-up Date"
          from={range?.from ?? null}
          to={range?.to ?? null}
          today={today}
          onChange={chooseRange}
        />
        <Button variant="outline" size="sm" disabled={fetching} onClick={() => startFetch(fetchNumbers)}>
          {fetching && <Spinner />}
          Fetch Numbers
        </Button>
        <Button variant="ghost" size="sm" onClick={clear}>
          Clear
        </Button>
      </div>
      {range && <p className="text-muted-foreground text-xs">Follow-ups of {describeDays(range)}</p>}
      <Field
        label="Phone numbers"
        error={error}
        hint={
          value.numbers.trim()
            ? countOf(phones.length, "number") + unread
            : "Fetch, type or paste them, with commas between"
        }
      >
        {(control) => (
          <Textarea
            {...control}
            className="max-h-40 min-h-24 md:min-h-24 tabular-nums"
            value={value.numbers}
            onChange={(event) => type(event.target.value)}
          />
        )}
      </Field>
    </div>
  );
}
