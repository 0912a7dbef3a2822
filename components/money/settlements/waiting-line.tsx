import { Ban } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ConfirmedAction } from "@/components/table/confirmed-action";
import { Checkbox } from "@/components/ui/checkbox";
import type { WaitingPayment } from "@/lib/money/payments/payment";
import { formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { OwnerAndCustomer } from "../contracts/owner-number";
import { checkPaymentsAction } from "./actions";

type WaitingLineProps = {
  payment: WaitingPayment;
  ticked: boolean;
  onTick: (on: boolean) => void;
  onAnswered: () => void;
};

export function WaitingLine({ payment, ticked, onTick, onAnswered }: WaitingLineProps): ReactElement {
  const { id, amount, method, reference, takenByName, callNumber, customerName, inBin } = payment;
  const what = `${formatRupees(amount)} by ${METHOD_NAMES[method]} on ${callNumber ?? customerName}`;

  const [key] = useState(newSaveKey);

  async function refuse(): ReturnType<typeof checkPaymentsAction> {
    const payments = [{ id, amount, state: "toConfirm" as const }];
    const outcome = await checkPaymentsAction({ verdict: "refused", payments }, `${key}/${amount}`);
    onAnswered();
    return outcome;
  }

  return (
    <li className="flex items-center gap-3 border-b px-5 py-1.5">
      <Checkbox
        aria-label={`${what} arrived`}
        checked={ticked}
        onCheckedChange={(on) => onTick(on === true)}
      />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-medium">
          {METHOD_NAMES[method]}{" "}
          {reference ?? <span className="font-normal text-muted-foreground">with no reference</span>}
        </p>
        <p className="wrap-anywhere text-muted-foreground text-xs">
          {formatDay(payment.day)} · {takenByName} · <OwnerAndCustomer {...payment} />
          {inBin && " · in the bin"}
        </p>
      </div>
      <p className="tabular-nums">{formatRupees(amount)}</p>
      <ConfirmedAction
        label="Not received"
        icon={Ban}
        title="Mark this payment as not received?"
        question={`${takenByName} will owe it like cash. If it arrives later, confirm it on the ${payment.contractId ? "contract" : "call"}. If the customer never paid, reverse it there, and they owe it again.`}
        note={what}
        action={refuse}
        done={`Added to what ${takenByName} owes`}
      />
    </li>
  );
}
