import { Fragment, type ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { TextField } from "@/components/form/form-field";
import type { Ledgers } from "@/lib/money/billing/billing";
import type { LastSerials } from "@/lib/money/billing/numbers";
import { SERIES_KINDS, SERIES_LABELS } from "@/lib/money/billing/series";
import { Section } from "./section";
import { isShown, previewSeries, type SetUpForm } from "./set-up-values";

const LEDGER_LABELS: [keyof Ledgers, string][] = [
  ["customers", "Customers with no GSTIN"],
  ["labour", "Labour sales"],
  ["parts", "Parts sales"],
  ["cgst", "CGST"],
  ["sgst", "SGST or UTGST"],
  ["igst", "IGST"],
  ["roundOff", "Round-off"],
  ["cash", "Cash"],
  ["bank", "UPI, card and bank"],
  ["tds", "TDS deducted by brands"],
];

type SeriesProps = { form: SetUpForm; year: number; serials: LastSerials };

export function SeriesFields({ form, year, serials }: SeriesProps): ReactElement {
  const values = useWatch({ control: form.control });
  return (
    <Section
      title="Numbers"
      text="{FY} stands for the financial year and #### for the serial, which goes back to 1 each April. To carry on from another program, start at its next number."
    >
      {SERIES_KINDS.map((kind) => {
        const [pattern, start] = [`series_${kind}_pattern`, `series_${kind}_start`] as const;
        const typed = { pattern: values[pattern] ?? "", start: values[start] ?? "" };
        const label = SERIES_LABELS[kind];
        return (
          <Fragment key={kind}>
            <TextField
              form={form}
              name={pattern}
              label={label}
              spellCheck={false}
              hint={previewSeries(typed, year, serials)}
            />
            <TextField form={form} name={start} label={`${label} start at`} inputMode="numeric" />
          </Fragment>
        );
      })}
    </Section>
  );
}

export function LedgerFields({ form }: { form: SetUpForm }): ReactElement {
  const scheme = useWatch({ control: form.control, name: "scheme" });
  return (
    <Section
      title="Tally's ledgers"
      text="If your accountant already has these ledgers, spell them exactly as Tally does."
    >
      {LEDGER_LABELS.filter(([key]) => isShown(scheme, `ledgers_${key}`)).map(([key, label]) => (
        <TextField key={key} form={form} name={`ledgers_${key}`} label={label} />
      ))}
    </Section>
  );
}
