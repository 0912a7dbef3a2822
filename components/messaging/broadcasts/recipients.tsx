import { type ReactElement, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { DateRangePicker } from "@/components/fields/date-range-picker";
import { Field } from "@/components/fields/field";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import { Textarea } from "@/components/ui/textarea";
import {
  ENDING_AUDIENCES,
  type EndingAudience,
  type FetchedRange,
  readNumbers,
} from "@/lib/messaging/broadcasts/broadcast";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { countOf } from "@/lib/values/text";
import { AUDIENCE_LABELS, describeAudience } from "./wording";

/** `range` is the one that the numbers were fetched by. */
export type Audience = { numbers: string; range: FetchedRange | null };

/** The audiences on offer besides follow-ups, and the numbers that the address asked for. */
export type Opening = { offered: EndingAudience[]; fetched: Audience };

const NO_AUDIENCE: Audience = { numbers: "", range: null };

type RecipientsProps = {
  value: Audience;
  error?: string;
  today: Day;
  opening: Opening;
  onChange: (value: Audience) => void;
};

export function Recipients({ value, error, today, opening, onChange }: RecipientsProps): ReactElement {
  const linked = opening.fetched.range;
  const [audience, setAudience] = useState(linked?.audience);
  const [range, setRange] = useState<DayRange | null>(linked && { from: linked.from, to: linked.to });
  const [fetching, startFetch] = useTransition();
  // The range whose numbers are awaited. Any later choice drops the reply.
  const awaited = useRef<DayRange | null>(null);
  const { phones, invalid } = readNumbers(value.numbers);

  async function fetchNumbers(): Promise<void> {
    if (!range) return void toast.error("Please select a valid date range.");
    const asked = { ...range, ...(audience && { audience }) };
    awaited.current = asked;
    try {
      const found = await (audience
        ? readScreenQuery("endingNumbers", { ...range, audience })
        : readScreenQuery("followUpNumbers", range));
      if (awaited.current !== asked) return;
      if (found.length === 0) toast.warning("No mobile numbers found for the selected date range.");
      onChange(found.length > 0 ? { numbers: found.join(", "), range: asked } : NO_AUDIENCE);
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

  function chooseAudience(choice: keyof typeof AUDIENCE_LABELS | null): void {
    const next = ENDING_AUDIENCES.find((each) => each === choice);
    if (next === audience) return;
    awaited.current = null;
    setAudience(next);
    if (value.range) onChange(NO_AUDIENCE);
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

  const others = ENDING_AUDIENCES.filter(
    (each) => opening.offered.includes(each) || each === linked?.audience,
  );
  const foundNoOne = value.range && !value.numbers;
  const unread = invalid.length > 0 ? `, and ${countOf(invalid.length, "entry", "entries")} to correct` : "";
  return (
    <div className="flex flex-col gap-2">
      {others.length > 0 && (
        <Combobox
          aria-label="Audience"
          options={(["followUps", ...others] as const).map((each) => ({
            value: each,
            label: AUDIENCE_LABELS[each],
          }))}
          value={audience ?? "followUps"}
          onChange={chooseAudience}
        />
      )}
      <div className="flex flex-wrap gap-1.5">
        <DateRangePicker
          label={audience ? "End Date" : "Follow-up Date"}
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
      {range && (
        <p className="text-muted-foreground text-xs">
          {describeAudience({ ...range, audience })}
          {foundNoOne && ": none"}
        </p>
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
            onChange={(event) => type(event.target.value)}
          />
        )}
      </Field>
    </div>
  );
}
