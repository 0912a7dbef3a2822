import type { ReactElement } from "react";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { Figure } from "@/components/field/phone-ui/figure";
import { SendLink } from "@/components/field/phone-ui/send-link";
import { CARD } from "@/components/field/phone-ui/styles";
import type { Job, JobList, OwnPayment } from "@/lib/field/engineer-jobs/job";
import type { TakeBackDeed } from "@/lib/field/job-events/job-event";
import { receiptMessage } from "@/lib/money/billing/messages";
import { formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";

function stateInWords({ id, state, amount, owed }: OwnPayment): string {
  if (state === "reversed") return "Taken back";
  if (Number(amount) < 0) return "Given back to the customer";
  if (state === "toConfirm")
    return typeof id === "string" ? "Not sent yet" : "Waiting for the office to confirm it";
  if (state === "confirmed") return "The office has received it";
  const debt = Number(owed) > 0 ? `Hand in ${formatRupees(owed)}` : "Nothing to hand in";
  return state === "refused" ? `It did not reach the office. ${debt}` : debt;
}

type Props = { job: Job; list: JobList; onTakeBack: (deed: TakeBackDeed) => void };

export function PaidSoFar({ job, list: { today, billing }, onTakeBack }: Props): ReactElement | null {
  const { paid, payments, bills } = job;
  if (!Number(paid) && payments.length === 0) return null;
  return (
    <section aria-label="Already paid" className={`${CARD} divide-y divide-input *:p-3`}>
      <Figure label="Already paid" amount={paid ?? "0.00"} isMain />
      {payments.map((payment) => {
        const { id, key, amount, method, day, reference, state } = payment;
        const receipt =
          state !== "reversed" && state !== "refused" && typeof id === "number" && bills?.receipts[id];
        return (
          <div key={key ?? id} className="flex flex-col gap-1">
            <p className={state === "reversed" ? "line-through" : ""}>
              <strong className="tabular-nums">{formatRupees(amount)}</strong> to you ·{" "}
              {[METHOD_NAMES[method], formatDay(day), reference].filter(Boolean).join(" · ")}
            </p>
            <p className={`font-medium ${state === "refused" ? "text-danger" : ""}`}>
              {stateInWords(payment)}
            </p>
            {billing && receipt && (
              <SendLink
                job={job}
                label={`Send receipt for ${formatRupees(amount)}`}
                path={receipt}
                message={(link) => receiptMessage({ seller: billing.terms.legalName, link }, amount)}
              />
            )}
            {payment.mayTakeBack && day === today && (
              <ConfirmButton
                label={`Take back ${formatRupees(amount)}`}
                question={`Did you enter ${formatRupees(amount)} by mistake? It will no longer count as paid.`}
                answer="Yes, take it back"
                onConfirm={() => onTakeBack({ kind: "takeBack", payment: id, amount })}
              />
            )}
          </div>
        );
      })}
    </section>
  );
}
