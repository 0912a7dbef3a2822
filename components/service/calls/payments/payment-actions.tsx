import { Undo2 } from "lucide-react";
import { type ReactElement, useId, useRef, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { IconAction } from "@/components/table/icon-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { type ListedPayment, VERDICTS, type Verdict } from "@/lib/money/payments/payment";
import { newSaveKey } from "@/lib/values/save-key";
import type { Outcome } from "@/lib/web/action";
import { checkPaymentAction, reversePaymentAction } from "./actions";
import { describePayment, isRefund } from "./wording";

type Deed = Verdict | "reversed";

const DONE: Record<Deed, string> = {
  confirmed: "Confirmed",
  refused: "Marked as not received. The engineer now owes it.",
  toConfirm: "Put back to be confirmed",
  reversed: "Reversed",
};

const CHECKS: Record<Verdict, string> = {
  confirmed: "Confirm",
  refused: "Not received",
  toConfirm: "Reopen",
};

type Props = { payment: ListedPayment; mayCheck: boolean; onChanged: () => Promise<void> };

export function PaymentActions({ payment: latest, mayCheck, onChanged }: Props): ReactElement {
  // The sheet refreshes by itself. An open question stays about the payment as it was when asked.
  const [askedOf, setAskedOf] = useState<ListedPayment | null>(null);
  const payment = askedOf ?? latest;
  const { id, amount } = payment;
  const state = VERDICTS.find((verdict) => verdict === payment.state);
  const [busy, setBusy] = useState(false);
  const failure = useId();
  const unanswered = useRef<{ what: string; key: string }>(null);

  function attempt(deed: Deed, key: string): Promise<Outcome<unknown>> {
    if (deed === "reversed") return reversePaymentAction({ id, amount }, key);
    return checkPaymentAction({ verdict: deed, payments: [{ id, amount, state }] }, key);
  }

  async function record(deed: Deed): Promise<void> {
    if (busy) return;
    const what = [deed, amount, state].join();
    if (unanswered.current?.what !== what) unanswered.current = { what, key: newSaveKey() };
    const { key } = unanswered.current;
    setBusy(true);
    const outcome = await send(() => attempt(deed, key));
    if (outcome.ok) toast.dismiss(failure);
    if (!outcome.ok) toast.error(outcome.problem.message, { id: failure });
    else if (outcome.repeated) toast.info("This was already recorded, so nothing was changed twice.");
    else toast.success(DONE[deed]);
    // With no answer the question stays open, and trying again sends the same key.
    if (outcome.ok || outcome.problem.kind !== "unavailable") {
      unanswered.current = null;
      await onChanged();
      if (deed === "reversed") setAskedOf(null);
    }
    setBusy(false);
  }

  const verdicts: Verdict[] = state === "toConfirm" ? ["confirmed", "refused"] : ["toConfirm"];
  const what = isRefund(payment) ? "refund" : "payment";
  return (
    <>
      {mayCheck &&
        state &&
        verdicts.map((verdict) => (
          <Button
            key={verdict}
            variant={state === "toConfirm" ? "outline" : "ghost"}
            size="sm"
            aria-label={`${CHECKS[verdict]}: ${describePayment(payment)}`}
            aria-disabled={busy}
            onClick={() => record(verdict)}
          >
            {CHECKS[verdict]}
          </Button>
        ))}
      {payment.mayReverse && (
        <IconAction
          label={`Reverse ${describePayment(payment)}`}
          icon={Undo2}
          onClick={() => setAskedOf(payment)}
        />
      )}
      <ConfirmDialog
        open={askedOf !== null}
        onOpenChange={() => setAskedOf(null)}
        title={`Reverse this ${what}?`}
        text={`It stays in the list, struck out, and counts nowhere. ${
          what === "payment" ? "Money that went back to the customer is a refund instead." : ""
        }`}
        cancelLabel="Keep it"
        confirmLabel="Reverse"
        busy={busy}
        onConfirm={() => record("reversed")}
      >
        <p className="wrap-anywhere rounded-md bg-muted px-3 py-2">{describePayment(payment)}</p>
      </ConfirmDialog>
    </>
  );
}
