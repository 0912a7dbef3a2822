import { useRouter } from "next/navigation";
import { type ReactElement, useState, useTransition } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { DayInput } from "@/components/fields/day-input";
import { Field } from "@/components/fields/field";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { readTypedDay } from "@/lib/values/typed-day";
import { markPaidAction } from "./actions";

export type Payment = Omit<Parameters<typeof markPaidAction>[0], "paidOn">;

type Props = { payment: Payment; name: string; today: Day; onAnswered: () => void; onClose: () => void };

export function MarkPaidDialog({ payment, name, today, onAnswered, onClose }: Props): ReactElement {
  const router = useRouter();
  const [typed, setTyped] = useState(today);
  const [error, setError] = useState<string>();
  const [busy, startTransition] = useTransition();
  const what = `${formatRupees(payment.shown.amount)} on ${countOf(payment.shown.count, "call")}`;

  async function confirm(): Promise<void> {
    const outcome = await send(() => markPaidAction({ ...payment, paidOn: readTypedDay(typed) ?? typed }));
    if (!outcome.ok && outcome.problem.kind !== "conflict") return setError(outcome.problem.message);
    if (outcome.ok) toast.success(`Marked paid: ${what}`);
    else toast.error(outcome.problem.message);
    onAnswered();
    onClose();
    router.refresh();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      variant="primary"
      title={payment.ids ? "Mark the selected calls paid?" : "Mark every unpaid call of this period paid?"}
      text={`${name} gets ${what}. Advances are not deducted.`}
      confirmLabel="Mark paid"
      cancelLabel="Cancel"
      busy={busy}
      onConfirm={() => startTransition(confirm)}
    >
      <Field label="Commission Date" error={error}>
        {(control) => (
          <DayInput
            {...control}
            value={typed}
            onChange={setTyped}
            onUnreadable={setError}
            today={today}
            latest={today}
          />
        )}
      </Field>
    </ConfirmDialog>
  );
}
