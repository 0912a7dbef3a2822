import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import type { Job, JobList, OwnPayment } from "@/lib/field/engineer-jobs/job";
import { formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { ConfirmButton } from "./confirm-button";
import { requestSave } from "./requests";
import { CARD } from "./styles";

function stateInWords({ state, amount, owed }: OwnPayment): string {
  if (state === "reversed") return "Taken back, by you or the office";
  if (Number(amount) < 0) return "Given back to the customer";
  if (state === "toConfirm") return "Waiting for the office to confirm it";
  if (state === "confirmed") return "The office has received it";
  const debt = Number(owed) > 0 ? `Hand in ${formatRupees(owed)}` : "Nothing to hand in";
  return state === "refused" ? `It did not reach the office. ${debt}` : debt;
}

type Props = {
  job: Job;
  /** While one of these may also be in the unsent update, it is changed there. */
  isUnsettled: boolean;
  onList: (list: JobList) => void;
  onStale: () => void;
};

export function PaidSoFar({ job, isUnsettled, onList, onStale }: Props): ReactElement | null {
  const [sending, setSending] = useState(false);
  const { payments = [] } = job;
  // A list kept by an earlier version has only his own amount of today, or says that there is another.
  const paid = job.paid ?? job.collected;
  if (!Number(paid) && payments.length === 0 && !job.amountLocked) return null;

  async function takeBack({ id, amount }: OwnPayment): Promise<void> {
    setSending(true);
    const outcome = await requestSave({ id: job.id, changes: {}, takeBack: { id, amount } });
    setSending(false);
    if (outcome.ok) return onList(outcome.data);
    toast.error(outcome.problem.message);
    onStale();
  }

  return (
    <section aria-label="Already paid" className={`${CARD} divide-y divide-input`}>
      <div className="p-3">
        <p className="flex items-baseline justify-between">
          Already paid
          <strong className="text-xl tabular-nums">
            {!paid && job.amountLocked ? "Refresh to see" : formatRupees(paid ?? "0.00")}
          </strong>
        </p>
        <p className="text-sm">Enter only new money below.</p>
      </div>
      {payments.map((payment) => (
        <fieldset key={payment.id} disabled={sending} className="flex min-w-0 flex-col gap-1 p-3">
          <p className={`wrap-anywhere ${payment.state === "reversed" ? "line-through" : ""}`}>
            <strong className="tabular-nums">{formatRupees(payment.amount)}</strong> to you ·{" "}
            {[METHOD_NAMES[payment.method], formatDay(payment.day), payment.reference]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <p className={`font-medium ${payment.state === "refused" ? "text-danger" : ""}`}>
            {stateInWords(payment)}
          </p>
          {payment.mayTakeBack && !isUnsettled && (
            <ConfirmButton
              label={`Take back ${formatRupees(payment.amount)}`}
              question={`Did you enter ${formatRupees(payment.amount)} by mistake? It will no longer count as paid.`}
              answer="Yes, take it back"
              onConfirm={() => takeBack(payment)}
            />
          )}
        </fieldset>
      ))}
    </section>
  );
}
