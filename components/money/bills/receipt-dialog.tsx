import type { ReactElement } from "react";
import { DayInput } from "@/components/fields/day-input";
import { MoneyInput } from "@/components/fields/money-input";
import { FormDialog } from "@/components/form/form-dialog";
import { FormField, TextField } from "@/components/form/form-field";
import { dayRule, requiredText } from "@/components/form/rules";
import { type DialogHost, useBillForm } from "@/components/service/calls/bills/use-bill-form";
import type { Invoice } from "@/lib/money/invoices/invoice";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { recordBrandReceiptAction } from "./actions";

export function ReceiptDialog({
  invoice,
  today,
  ...host
}: DialogHost & { invoice: Invoice; today: Day }): ReactElement {
  const { form, close } = useBillForm({
    ...host,
    defaultValues: { amount: "", tds: "", day: today, reference: "" },
    rules: () => ({ amount: requiredText(), day: dayRule }),
    standing: invoice.balance,
    save: (values, key, seenBalance) =>
      recordBrandReceiptAction({ ...values, id: invoice.id, seenBalance }, key),
    done: ({ number }) => `Entered a receipt on ${number}`,
  });
  return (
    <FormDialog
      form={form}
      title="Enter a receipt"
      description={`For money that no payout file shows, such as GST paid apart. ${formatRupees(invoice.balance)} is due.`}
      submitLabel="Save"
      onClose={close}
    >
      <FormField form={form} name="amount" label="Amount in the bank" required>
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      <FormField form={form} name="tds" label="TDS deducted">
        {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
      </FormField>
      <FormField form={form} name="day" label="Day">
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} latest={today} />}
      </FormField>
      <TextField form={form} name="reference" label="Reference" />
    </FormDialog>
  );
}
