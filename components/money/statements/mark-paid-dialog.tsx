import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { toast } from "sonner";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Day } from "@/lib/values/day";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { markPaidAction } from "./actions";

export type Payment = Omit<Parameters<typeof markPaidAction>[0], "paidOn">;

type Props = { payment: Payment; name: string; today: Day; onAnswered: () => void; onClose: () => void };

export function MarkPaidDialog({ payment, name, today, onAnswered, onClose }: Props): ReactElement {
  const router = useRouter();
  const what = `${formatRupees(payment.shown.amount)} on ${countOf(payment.shown.count, "call")}`;

  function finish(): void {
    onAnswered();
    onClose();
    router.refresh();
  }

  const form = useForm({
    defaultValues: { paidOn: today },
    rules: () => ({ paidOn: dayRule }),
    doubts: ({ paidOn }) => ({
      paidOn:
        paidOn && paidOn < payment.from
          ? `The day of payment, ${formatDay(paidOn)}, is before this period.`
          : undefined,
    }),
    save: ({ paidOn }, key) => markPaidAction({ ...payment, paidOn }, key),
    onSaved(): void {
      toast.success(`Marked paid: ${what}`);
      finish();
    },
    onRefused({ kind, message, detail }): void {
      if (kind !== "conflict") return;
      toast.error(
        detail ? "These calls were already marked paid, with the date of your earlier try." : message,
      );
      finish();
    },
  });

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={payment.ids ? "Mark the selected calls paid?" : "Mark every unpaid call of this period paid?"}
      text={`${name} gets ${what}. Advances are not deducted.`}
      confirmLabel="Mark paid"
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-2">
        <FormField form={form} name="paidOn" label="Commission Date">
          {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} latest={today} />}
        </FormField>
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}
