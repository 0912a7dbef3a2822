import { type ReactElement, useState } from "react";
import { Input } from "@/components/ui/input";
import { MAX_RATE, type Terms } from "@/lib/money/claims/terms";
import { hasField, type Settings } from "@/lib/transfer/payouts/plan";
import { Tick } from "../imports/controls";

type RateProps = { label: string; value: number | null; onChange: (rate: number | null) => void };

function Rate({ label, value, onChange }: RateProps): ReactElement {
  const [typed, setTyped] = useState(String(value ?? ""));
  const read = (text: string): number | null =>
    /^\d{1,2}(\.\d{0,2})?%?$/.test(text.trim()) && Number.parseFloat(text) <= MAX_RATE
      ? Number.parseFloat(text)
      : null;
  return (
    <span className="flex items-center gap-1.5">
      at
      <Input
        aria-label={label}
        aria-invalid={value === null || undefined}
        inputMode="decimal"
        className="w-16 text-right"
        value={read(typed) === value ? typed : String(value ?? "")}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(read(target.value));
        }}
      />
      %
    </span>
  );
}

const LINE = "flex flex-wrap items-center gap-x-2";

export function TermsFields({
  settings: { columns, terms },
  onChange,
}: {
  settings: Settings;
  onChange: (terms: Terms) => void;
}): ReactElement {
  const set = (changes: Partial<Terms>): void => onChange({ ...terms, ...changes });
  return (
    <fieldset className="flex flex-wrap gap-x-6 gap-y-1">
      <legend className="mb-1 text-muted-foreground">What the amount includes</legend>
      <div className={LINE}>
        <Tick checked={terms.gstIncluded} onChange={(gstIncluded) => set({ gstIncluded })}>
          GST is included
        </Tick>
        {terms.gstIncluded && !hasField(columns, "gst") && (
          <Rate label="GST rate" value={terms.gstRate} onChange={(gstRate) => set({ gstRate })} />
        )}
      </div>
      <div className={LINE}>
        <Tick checked={terms.tdsTakenOff} onChange={(tdsTakenOff) => set({ tdsTakenOff })}>
          TDS is taken off
        </Tick>
        {terms.tdsTakenOff && !hasField(columns, "tds") && (
          <Rate label="TDS rate" value={terms.tdsRate} onChange={(tdsRate) => set({ tdsRate })} />
        )}
      </div>
      {hasField(columns, "deduction") && (
        <div className={LINE}>
          <Tick
            checked={terms.deductions !== "separate"}
            onChange={(off) => set({ deductions: off ? "beforeGst" : "separate" })}
          >
            Deductions are taken off
          </Tick>
          {terms.deductions !== "separate" && terms.gstIncluded && !hasField(columns, "gst") && (
            <Tick
              checked={terms.deductions === "afterGst"}
              onChange={(after) => set({ deductions: after ? "afterGst" : "beforeGst" })}
            >
              after GST was added
            </Tick>
          )}
        </div>
      )}
    </fieldset>
  );
}
