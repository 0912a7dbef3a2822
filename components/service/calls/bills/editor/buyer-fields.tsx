import type { ReactElement } from "react";
import { Combobox } from "@/components/fields/combobox";
import { useFormKit } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { cleanGstin, gstinFault, STATES, stateOfGstin } from "@/lib/values/gst";
import type { TypedBuyer } from "./draft";

const STATE_OPTIONS = Object.entries(STATES)
  .map(([value, label]) => ({ value, label, hint: value, aliases: [value] }))
  .sort((a, b) => a.label.localeCompare(b.label));

export function BuyerFields({
  terms,
  interState,
}: {
  terms: BillingTerms;
  interState: boolean;
}): ReactElement {
  const form = useFormKit<{ buyer: TypedBuyer }>();
  const isTaxed = terms.scheme === "regular";

  function typeGstin(typed: string): void {
    form.change("buyer.gstin", typed);
    const gstin = cleanGstin(typed);
    const state = gstin ? gstin.length > 1 && stateOfGstin(gstin) : terms.state;
    if (isTaxed && state) form.change("buyer.state", state);
  }

  return (
    <div className="grid content-start gap-3 sm:grid-cols-2">
      <TextField form={form} name="buyer.name" label="Buyer's name" />
      <FormField form={form} name="buyer.address" label="Buyer's address">
        {(control) => (
          <Textarea {...control} rows={1} onChange={(event) => control.onChange(event.target.value)} />
        )}
      </FormField>
      {terms.scheme !== "unregistered" && (
        <FormField form={form} name="buyer.gstin" label="Buyer's GSTIN">
          {(control, refuse) => (
            <Input
              {...control}
              placeholder="If registered"
              autoCapitalize="characters"
              spellCheck={false}
              onChange={(event) => typeGstin(event.target.value)}
              onBlur={() => {
                const gstin = cleanGstin(control.value);
                const fault = gstin && gstinFault(gstin);
                if (fault) refuse(fault);
              }}
            />
          )}
        </FormField>
      )}
      {isTaxed && (
        <FormField
          form={form}
          name="buyer.state"
          label="Place of supply"
          hint={interState && "Not your State, so the tax is IGST."}
        >
          {(control) => <Combobox {...control} options={STATE_OPTIONS} />}
        </FormField>
      )}
    </div>
  );
}
