import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import type { ComboboxOption } from "@/components/fields/combobox-options";
import { Field } from "@/components/fields/field";
import { VERDICT_LABELS, VERDICTS } from "@/lib/money/claims/claim";
import { describeTerms } from "@/lib/money/claims/terms";
import { FIELD_LABELS, PAYOUT_FIELDS, type Settings, withField } from "@/lib/transfer/payouts/plan";
import { countOf } from "@/lib/values/text";
import { Fold } from "../imports/section";
import { TermsFields } from "./terms-fields";
import type { PayoutImport } from "./use-payout-import";

const FIELD_OPTIONS = PAYOUT_FIELDS.map((value) => ({ value, label: FIELD_LABELS[value] }));
const VERDICT_OPTIONS = VERDICTS.map((value) => ({ value, label: VERDICT_LABELS[value] }));
const GRID = "grid grid-cols-2 gap-x-3 gap-y-2 *:min-w-0 md:grid-cols-4";

type Props = { importing: PayoutImport; brands: ComboboxOption<number>[] };

/** Everything about how the file is read that a person can correct. A known source's starts folded. */
export function ReadingFields({ importing, brands }: Props): ReactElement | null {
  const { sheet, settings, proposal, prepared, brandId, correct } = importing;
  if (!sheet || !settings || !proposal) return null;
  const change = (changes: Partial<Settings>): void => correct({ settings: { ...settings, ...changes } });
  const brand = brands.find(({ value }) => value === brandId)?.label ?? "No brand";
  return (
    <Fold
      title={`How it is read: ${brand}. ${describeTerms(settings.terms)}`}
      folded={proposal.source !== null}
    >
      <div className="flex flex-col gap-3">
        <div className={GRID}>
          <Field label="Brand">
            {(control) => (
              <Combobox
                {...control}
                options={brands}
                value={brandId ?? null}
                onChange={(id) => id && correct({ brandId: id })}
              />
            )}
          </Field>
          {sheet.sheets.length > 1 && (
            <Field label="Sheet" hint="The others are not read.">
              {(control) => (
                <Combobox
                  {...control}
                  options={sheet.sheets.map((value) => ({ value, label: value }))}
                  value={sheet.sheet}
                  onChange={(name) => name && name !== sheet.sheet && correct({ sheet: name })}
                />
              )}
            </Field>
          )}
        </div>
        <TermsFields settings={settings} onChange={(terms) => change({ terms })} />
        <fieldset className={GRID}>
          <legend className="mb-1 text-muted-foreground">What each column holds</legend>
          {settings.columns.map(({ heading, field }, index) => (
            <Field key={index} label={heading} hint={sheet.sample.find((cells) => cells[index])?.[index]}>
              {(control) => (
                <Combobox
                  {...control}
                  clearable
                  placeholder="Ignored"
                  options={FIELD_OPTIONS}
                  value={field}
                  onChange={(chosen) => change({ columns: withField(settings.columns, index, chosen) })}
                />
              )}
            </Field>
          ))}
        </fieldset>
        {prepared && prepared.statuses.length > 0 && (
          <fieldset className={GRID}>
            <legend className="mb-1 text-muted-foreground">What each status means</legend>
            {prepared.statuses.map(({ key, written, lines, verdict }) => (
              <Field key={key} label={`${written} (${countOf(lines, "line")})`}>
                {(control) => (
                  <Combobox
                    {...control}
                    options={VERDICT_OPTIONS}
                    value={verdict}
                    onChange={(meant) =>
                      meant && change({ statuses: { ...settings.statuses, [key]: meant } })
                    }
                  />
                )}
              </Field>
            ))}
          </fieldset>
        )}
      </div>
    </Fold>
  );
}
