import type { ReactElement } from "react";
import { PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { toCollect } from "@/lib/field/phone-bills/to-collect";
import type { Queued } from "@/lib/field/phone-queue/phone-store";
import { type FormErrors, paymentsIn, readAmount } from "@/lib/field/phone-queue/read-form";
import type { Typed, TypedPayment } from "@/lib/field/phone-queue/typed";
import { sumMoney } from "@/lib/values/money";
import { METHOD_NAMES, PAYMENT_METHODS } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { Choices } from "./choices";
import { TextField } from "./text-field";
import type { ChangeTyped } from "./use-typed";

const BLANK: TypedPayment = { amount: "", method: "cash", reference: "" };
const METHODS = PAYMENT_METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }));

export type FieldsProps = { job: Job; typed: Typed; errors: FormErrors; change: ChangeTyped };

export const paymentsInWords = (typed: Typed): string =>
  paymentsIn(typed)
    .map(({ amount, method }) => `${formatRupees(amount)} ${METHOD_NAMES[method]}`)
    .join(" + ");

/** Only the amount shows at first, and it is cash unless he says otherwise. */
export function PaymentFields({
  job,
  typed,
  errors,
  change,
  queue,
}: FieldsProps & { queue: Queued[] }): ReactElement {
  const payments = typed.payments.length > 0 ? typed.payments : [BLANK];
  const amounts = [job.paid, ...paymentsIn(typed).map(({ amount }) => amount)];
  const owed = job.bills ? toCollect({ ...job, bills: job.bills }, queue) : [];
  return (
    <>
      {Number(job.paid) !== 0 && (
        <p>
          Already paid: <strong className="tabular-nums">{formatRupees(job.paid ?? "0")}</strong>. Enter only
          new money.
        </p>
      )}
      {owed.map(({ label, amount }, index) => (
        <p key={label}>
          {index > 0 ? "Or on" : "Still to pay on"} {label}:{" "}
          <strong className="tabular-nums">{formatRupees(amount)}</strong>
        </p>
      ))}
      {payments.map((payment, index) => {
        const set = (part: Partial<TypedPayment>): void =>
          change({ payments: payments.map((each) => (each === payment ? { ...payment, ...part } : each)) });
        const { amount } = readAmount(payment);
        return (
          <div key={index} className="flex flex-col gap-2">
            <TextField
              kind="amount"
              label={index > 0 ? `Payment ${index + 1} (₹)` : "Amount collected (₹)"}
              value={payment.amount}
              error={errors[`payment${index}`]}
              onChange={(text) => set({ amount: text })}
            />
            {(payment.amount || payment.reference) && (
              <>
                <output className="min-h-[1.75em] font-bold text-lg tabular-nums">
                  {amount && `= ${formatRupees(amount)}`}
                </output>
                <Choices
                  legend="Paid by"
                  options={METHODS}
                  value={payment.method}
                  onChange={(method) => set({ method })}
                />
              </>
            )}
            {(payment.reference || (payment.amount && payment.method !== "cash")) && (
              <TextField
                label="Reference (optional)"
                value={payment.reference}
                onChange={(reference) => set({ reference })}
              />
            )}
          </div>
        );
      })}
      {amounts.filter(Number).length > 1 && (
        <p>
          Paid in all will be{" "}
          <strong className="tabular-nums">{formatRupees(sumMoney(amounts) ?? "0")}</strong>
        </p>
      )}
      {payments.every(({ amount }) => amount !== "") && (
        <button
          type="button"
          className={PLAIN_BUTTON}
          onClick={() => change({ payments: [...payments, { ...BLANK }] })}
        >
          Add another payment
        </button>
      )}
    </>
  );
}
