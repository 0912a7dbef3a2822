import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { DayInput } from "@/components/fields/day-input";
import { MoneyInput } from "@/components/fields/money-input";
import { RadioGroup } from "@/components/fields/radio-group";
import { FormField, TextField } from "@/components/form/form-field";
import { QrCode } from "@/components/ui/qr-code";
import type { Day } from "@/lib/values/day";
import { isUpiId, upiLink } from "@/lib/values/upi";
import { LogoField } from "./logo-field";
import { LongField } from "./long-field";
import { Section } from "./section";
import { isShown, type SetUpForm } from "./set-up-values";

const PRICE_OPTIONS = [
  { value: "added", label: "GST is added on top" },
  { value: "included", label: "They include GST" },
] as const;

export function PaymentFields({ form }: { form: SetUpForm }): ReactElement {
  const [typed, legalName] = useWatch({ control: form.control, name: ["upiId", "legalName"] });
  const upiId = typed.trim();
  return (
    <Section title="On the bill">
      <TextField
        form={form}
        name="upiId"
        label="UPI address"
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
        hint="Each bill shows a QR for its balance. Use a merchant address, from your bank or UPI app, rather than a personal one."
      />
      {isUpiId(upiId) && (
        <div className="flex items-center gap-2">
          <QrCode
            text={upiLink({ upiId, legalName }, "1.00", "Trial")}
            label="Trial QR for ₹1"
            className="size-32 shrink-0"
          />
          <p className="text-muted-foreground text-xs">
            Try it: scan this with a UPI app, pay ₹1, and see that it reaches your account.
          </p>
        </div>
      )}
      <LongField form={form} name="bank" label="Bank details" hint="Bank, account number and IFSC" />
      <LogoField form={form} />
      <LongField form={form} name="terms" label="Terms" hint="At the foot of bills and estimates" />
    </Section>
  );
}

export function PriceFields({ form, today }: { form: SetUpForm; today: Day }): ReactElement {
  const [scheme, prices] = useWatch({ control: form.control, name: ["scheme", "prices"] });
  const hasCodes = isShown(scheme, "labourHsn");
  return (
    <Section
      title="Prices"
      text={
        hasCodes
          ? "For a service or part that has no code or rate of its own. Ask your accountant to confirm them."
          : undefined
      }
    >
      {hasCodes && (
        <>
          <TextField form={form} name="labourHsn" label="Usual SAC for labour" required inputMode="numeric" />
          <TextField form={form} name="partsHsn" label="Usual HSN for parts" required inputMode="numeric" />
        </>
      )}
      {isShown(scheme, "gstRate") && (
        <>
          <TextField form={form} name="gstRate" label="Usual GST rate (%)" required inputMode="decimal" />
          <RadioGroup
            legend="Your prices"
            options={PRICE_OPTIONS}
            value={prices}
            onChange={(chosen) => form.change("prices", chosen)}
          />
        </>
      )}
      <FormField
        form={form}
        name="visitingCharge"
        label="Visiting charge"
        hint="All that a customer pays after declining an estimate"
      >
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      <FormField
        form={form}
        name="startDay"
        label="Billing starts from"
        required
        hint="Earlier jobs are not listed as unbilled, and earlier payments stay out of the accountant's files."
      >
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} />}
      </FormField>
    </Section>
  );
}
