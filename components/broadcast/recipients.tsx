import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { DateRangePicker, describeRange } from "@/components/fields/date-range-picker";
import { Field } from "@/components/fields/field";
import { readScreenQuery } from "@/components/shell/read-screen-query";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { Textarea } from "@/components/ui/textarea";
import { readNumbers } from "@/lib/broadcasts/broadcast";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";

/** `range` is the one that the numbers were fetched by. */
export type Audience = { numbers: string; range: DayRange | null };

export const NO_AUDIENCE: Audience = { numbers: "", range: null };

type RecipientsProps = { value: Audience; error?: string; today: Day; onChange: (value: Audience) => void };

export function Recipients({ value, error, today, onChange }: RecipientsProps): ReactElement {
  const [range, setRange] = useState<DayRange | null>(null);
  const [fetching, startFetch] = useTransition();
  const { phones, invalid } = readNumbers(value.numbers);

  async function fetchNumbers(): Promise<void> {
    if (!range) return void toast.error("Please select a valid date range.");
    try {
      const found = await readScreenQuery("followUpNumbers", range);
      if (found.length === 0) toast.warning("No mobile numbers found for the selected date range.");
      else onChange({ numbers: found.join(", "), range });
    } catch (failure) {
      toast.error("Error fetching mobile numbers.", { description: (failure as Error).message });
    }
  }

  function clear(): void {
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
          onChange={setRange}
        />
        <Button variant="outline" size="sm" disabled={fetching} onClick={() => startFetch(fetchNumbers)}>
          {fetching && <Spinner />}
          Fetch Numbers
        </Button>
        <Button variant="ghost" size="sm" onClick={clear}>
          Clear
        </Button>
      </div>
      {range && (
        <p className="text-muted-foreground text-xs">Follow-ups of {describeRange(range.from, range.to)}</p>
      )}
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
            onChange={(event) => onChange({ ...value, numbers: event.target.value })}
          />
        )}
      </Field>
    </div>
  );
}
