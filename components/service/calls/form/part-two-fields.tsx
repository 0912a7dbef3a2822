import { type ReactElement, useId } from "react";
import { useWatch } from "react-hook-form";
import { CALL_FIELDS } from "@/lib/service/calls/fields";
import { amountReceived, totalAmount } from "@/lib/service/calls/formulas";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { RatesUsed } from "../rates-used";
import { CallField } from "./call-field";
import { CollectedField } from "./collected-field";
import { useFormSetup } from "./form-context";
import { FormSection } from "./form-section";
import { type FormField, type FormValues, readField } from "./form-values";
import { LAYOUT } from "./layout";
import type { Draft } from "./use-draft";

const fieldsOf = (names: readonly FormField[]): ReactElement[] =>
  names.map((name) => <CallField key={name} name={name} />);

type LiveTotalProps<Term extends FormField> = {
  field: "amountReceived" | "totalAmount";
  terms: readonly Term[];
  formula: (terms: Record<Term, Money | null>) => Money | null;
  explanation: string;
};

/** Blank while a term cannot be read: a total that leaves one out would look right and be wrong. */
function LiveTotal<Term extends FormField>({
  field,
  terms,
  formula,
  explanation,
}: LiveTotalProps<Term>): ReactElement {
  const id = useId();
  const typed = useWatch<FormValues>();
  // An operator at the end is a sum still being typed.
  const read = terms.map((term) => ({
    term,
    ...readField(term, (typed[term] ?? "").replace(/[-+*/\s]+$/, "")),
  }));
  const amounts = Object.fromEntries(read.map(({ term, text }) => [term, text || null]));
  const total = read.some(({ error }) => error) ? null : formula(amounts as Record<Term, Money | null>);

  return (
    <div className="flex items-center justify-between gap-4">
      <div>
        <label htmlFor={id} className="font-medium">
          {CALL_FIELDS[field].label}
        </label>
        <p className="text-muted-foreground text-xs">{explanation}</p>
      </div>
      <output id={id} className="whitespace-nowrap pr-2.5 font-semibold text-base tabular-nums">
        {total === null ? "–" : formatRupees(total)}
      </output>
    </div>
  );
}

/** The full edit form already has Receive from Engineer among the call's details. */
export function PartTwoFields({ alone, draft }: { alone: boolean; draft: Draft }): ReactElement {
  const { call } = useFormSetup();
  return (
    <>
      <FormSection
        title="Paid by the customer"
        footer={
          <LiveTotal
            field="amountReceived"
            terms={["collected", "commissionOw"]}
            formula={amountReceived}
            explanation="Receive from Engineer − Commission OW"
          />
        }
      >
        {alone && <CollectedField draft={draft} />}
        {fieldsOf(LAYOUT.paidByCustomer)}
      </FormSection>
      <FormSection
        title="Paid by the brand"
        footer={
          <LiveTotal
            field="totalAmount"
            terms={LAYOUT.paidByBrand}
            formula={totalAmount}
            explanation="Service Charge + Incentive + NPS + Approval − Advance − Commission IW"
          />
        }
      >
        {fieldsOf(LAYOUT.paidByBrand)}
      </FormSection>
      <FormSection>{fieldsOf(LAYOUT.restOfPartTwo)}</FormSection>
      {call && (
        <RatesUsed
          call={call}
          frame={(rates) => (
            <FormSection title="Rates used">
              <div className="col-span-full">{rates}</div>
            </FormSection>
          )}
        />
      )}
    </>
  );
}
