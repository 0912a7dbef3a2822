import type { ReactElement, ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { CallPayments, ListedPayment } from "@/lib/money/payments/payment";
import { formatRupees } from "@/lib/values/rupees";
import { factsOf, marksOf } from "./wording";

function notesOn(payment: ListedPayment): string {
  const { reference, state, amount, firstAmount, enteredByName, takenByName } = payment;
  return [
    reference && `Ref. ${reference}`,
    state !== "reversed" && amount !== firstAmount && `Corrected from ${formatRupees(firstAmount)}`,
    enteredByName !== takenByName && enteredByName && `Entered by ${enteredByName}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

type Props = CallPayments & { actionsFor?: (payment: ListedPayment) => ReactNode };

export function PaymentLines({ payments, total, actionsFor }: Props): ReactElement {
  return (
    <div>
      <ul>
        {payments.map((payment) => (
          <li key={payment.id} className="border-b py-1.5">
            <div className="flex justify-between gap-3">
              <p className="flex min-w-0 flex-wrap items-center gap-x-2">
                <span className="wrap-anywhere">{factsOf(payment)}</span>
                {marksOf(payment, payments).map(({ label, tone }) => (
                  <Badge key={label} tone={tone}>
                    {label}
                  </Badge>
                ))}
              </p>
              <p className="whitespace-nowrap tabular-nums">
                {payment.state === "reversed" ? (
                  <del className="text-muted-foreground">{formatRupees(payment.firstAmount)}</del>
                ) : (
                  formatRupees(payment.amount)
                )}
              </p>
            </div>
            <div className="flex flex-wrap items-center gap-x-3">
              <p className="wrap-anywhere text-muted-foreground text-xs">{notesOn(payment)}</p>
              <div className="ml-auto flex flex-wrap items-center justify-end gap-1 not-empty:mt-0.5">
                {actionsFor?.(payment)}
              </div>
            </div>
          </li>
        ))}
      </ul>
      <p className="flex justify-between pt-1.5 font-medium">
        <span>Total</span> <span className="tabular-nums">{formatRupees(total)}</span>
      </p>
    </div>
  );
}
