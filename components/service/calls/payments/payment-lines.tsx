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
          <li key={payment.id} className="flex items-start gap-3 border-b py-1.5">
            <div className="flex min-w-0 flex-1 flex-wrap items-start justify-between gap-x-3">
              <div className="min-w-0">
                <p className="flex min-h-7 flex-wrap items-center gap-x-2">
                  <span className="wrap-anywhere">{factsOf(payment)}</span>
                  {marksOf(payment, payments).map(({ label, tone }) => (
                    <Badge key={label} tone={tone}>
                      {label}
                    </Badge>
                  ))}
                </p>
                <p className="wrap-anywhere text-muted-foreground text-xs">{notesOn(payment)}</p>
              </div>
              <div className="flex items-center gap-1">{actionsFor?.(payment)}</div>
            </div>
            <p className="min-w-20 text-right tabular-nums leading-7">
              {payment.state === "reversed" ? (
                <del className="text-muted-foreground">{formatRupees(payment.firstAmount)}</del>
              ) : (
                formatRupees(payment.amount)
              )}
            </p>
          </li>
        ))}
      </ul>
      <p className="flex justify-between pt-1.5 font-medium">
        <span>Total</span> <span className="tabular-nums">{formatRupees(total)}</span>
      </p>
    </div>
  );
}
