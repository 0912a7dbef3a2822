import type { ReactElement } from "react";
import { Form, FormFailure } from "@/components/form/form";
import { TextField } from "@/components/form/form-field";
import { requiredText } from "@/components/form/rules";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { formatRupees } from "@/lib/values/rupees";
import { cancelInvoiceAction } from "./actions";
import { type DialogHost, useBillForm } from "./use-bill-form";

function consequence({ corrects, brandId, paid, total }: Invoice): string {
  if (corrects) return `Its ${formatRupees(total)} counts again on ${corrects.number}.`;
  if (brandId) return "Its calls can then be changed, and billed again from the brand statement.";
  return Number(paid) > 0
    ? `The ${formatRupees(paid)} that was paid stays on the call, and counts against the next invoice.`
    : "You can then issue a corrected copy.";
}

export function CancelDialog({ invoice, ...host }: DialogHost & { invoice: Invoice }): ReactElement {
  const { form, close } = useBillForm({
    ...host,
    defaultValues: { reason: "" },
    rules: () => ({ reason: requiredText("Say why") }),
    save: ({ reason }) => cancelInvoiceAction(invoice.id, reason),
    done: ({ number }) => `Cancelled ${number}`,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={close}
      title={`Cancel ${invoice.number}?`}
      text={`It keeps its number and is marked as cancelled, which cannot be undone. ${consequence(invoice)}`}
      cancelLabel="Keep it"
      confirmLabel={invoice.corrects ? "Cancel the credit note" : "Cancel the invoice"}
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-2">
        <TextField form={form} name="reason" label="Reason" required />
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}
