import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { RadioGroup } from "@/components/fields/radio-group";
import { FormField, TextField } from "@/components/form/form-field";
import { Input } from "@/components/ui/input";
import type { Scheme } from "@/lib/money/billing/billing";
import { cleanGstin, gstinFault, STATES, stateOfGstin } from "@/lib/values/gst";
import { LongField } from "./long-field";
import { Section } from "./section";
import { isShown, type SetUpForm } from "./set-up-values";

const GSTIN_LENGTH = 15;

const SCHEME_OPTIONS = [
  { value: "regular", label: "Regular" },
  { value: "composition", label: "Composition" },
  { value: "unregistered", label: "Unregistered" },
] as const;

const SCHEME_HINTS: Record<Scheme, string> = {
  regular: "You issue tax invoices, and charge GST.",
  composition: "You issue bills of supply, and charge no GST.",
  unregistered: "You have no GSTIN, and issue plain bills.",
};

function describeGstin(gstin: string): string {
  const state = STATES[stateOfGstin(gstin) ?? ""];
  if (!state) return "15 characters, as on your registration certificate";
  if (gstin.length < GSTIN_LENGTH) return `${state}. ${GSTIN_LENGTH - gstin.length} more to type.`;
  return gstinFault(gstin) ? state : `${state}. Its check character matches.`;
}

export function SellerFields({ form }: { form: SetUpForm }): ReactElement {
  const [scheme, gstin] = useWatch({ control: form.control, name: ["scheme", "gstin"] });
  return (
    <Section title="Your business" text="This is all that a first bill needs.">
      <TextField form={form} name="legalName" label="Legal name" required />
      <TextField form={form} name="phone" label="Phone" type="tel" />
      <LongField form={form} name="address" label="Address" required />
      <RadioGroup<Scheme>
        legend="GST registration"
        options={SCHEME_OPTIONS}
        hint={SCHEME_HINTS[scheme]}
        value={scheme}
        onChange={(chosen) => form.change("scheme", chosen)}
      />
      {isShown(scheme, "gstin") && (
        <FormField form={form} name="gstin" label="GSTIN" required hint={describeGstin(cleanGstin(gstin))}>
          {({ onChange, ...control }, refuse) => (
            <Input
              {...control}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              className="uppercase"
              onChange={({ target: { value } }) => {
                onChange(value);
                const typed = cleanGstin(value);
                const fault = typed.length >= GSTIN_LENGTH && gstinFault(typed);
                if (fault) refuse(fault);
              }}
            />
          )}
        </FormField>
      )}
    </Section>
  );
}
