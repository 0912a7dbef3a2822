import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { MoneyInput } from "@/components/fields/money-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { useForm } from "@/components/form/use-form";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { DEFECTIVE_LABELS, type Defective, type SETTLED_STATES } from "@/lib/stock/defectives/defective";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { settleDefectivesAction } from "./actions";

export type Settling = (typeof SETTLED_STATES)[number];

const WORDS: Record<Settling, { text: string; note: string }> = {
  acknowledged: { text: "The brand has them, and nothing more is owed.", note: "The brand's receipt number" },
  debited: { text: "The brand has charged you for them.", note: "Debit note number or reason" },
  waived: { text: "The brand does not expect them, as when the customer paid for the part.", note: "Reason" },
};

type Props = { outcome: Settling; owed: Defective[]; onDone: () => void; onClose: () => void };

export function SettleDialog({ outcome, onDone, onClose, ...props }: Props): ReactElement {
  const router = useRouter();
  // A refresh must not change what the open question is about.
  const [owed] = useState(props.owed);
  const ids = owed.map(({ id }) => id);
  const unsent = owed.filter(({ state }) => state !== "sent").length;
  const form = useForm({
    defaultValues: { note: "", amount: "" },
    save: (values, key) => settleDefectivesAction({ ids, outcome, ...values }, key),
    onSaved(): void {
      toast.success(`${DEFECTIVE_LABELS[outcome]}: ${countOf(ids.length, "defective")}`);
      onDone();
      router.refresh();
    },
    onRefused({ kind, message, detail }): void {
      if (kind !== "conflict" && kind !== "notFound") return;
      toast.error(
        detail
          ? "Your earlier try was already saved, without the changes made since."
          : `${message}. Nothing was changed.`,
      );
      onClose();
      router.refresh();
    },
  });
  const worth = sumMoney(owed.map(({ value }) => value ?? null));
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={`Mark ${countOf(ids.length, "defective")} as ${DEFECTIVE_LABELS[outcome].toLowerCase()}?`}
      text={WORDS[outcome].text}
      confirmLabel="Save"
      cancelLabel="Cancel"
      busy={form.sending}
      onConfirm={form.submit}
    >
      <Form form={form} guard={false} className="flex flex-col gap-3">
        {outcome === "acknowledged" && unsent > 0 && (
          <p className="text-warning">{countOf(unsent, "of these is", "of these are")} on no challan.</p>
        )}
        <TextField
          form={form}
          name="note"
          label={WORDS[outcome].note}
          required={outcome === "waived"}
          autoFocus
        />
        {outcome === "debited" && owed[0]?.value !== undefined && (
          <FormField
            form={form}
            name="amount"
            label="Debit for each"
            hint={
              worth ? `Left empty, each is debited at its value: ${formatRupees(worth)} in all.` : undefined
            }
          >
            {(control, refuse) => <MoneyInput {...control} onUnreadable={refuse} />}
          </FormField>
        )}
        <FormFailure form={form} />
      </Form>
    </ConfirmDialog>
  );
}
