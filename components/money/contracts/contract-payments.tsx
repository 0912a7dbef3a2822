import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useDesk } from "@/components/client/desk-context";
import { useOnDemand } from "@/components/client/use-on-demand";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { ReceiptLinks } from "@/components/service/calls/bills/receipt-links";
import { loadPaymentDialog } from "@/components/service/calls/payments/load-dialog";
import { PaymentActions } from "@/components/service/calls/payments/payment-actions";
import { PaymentLines } from "@/components/service/calls/payments/payment-lines";
import type { PaymentEntry } from "@/components/service/calls/payments/use-payment-form";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import type { ContractAccount } from "@/lib/money/contracts/view-contract-money";
import { hasDuty } from "@/lib/platform/access/duties";
import { formatRupees } from "@/lib/values/rupees";

export type AccountProps = { account: ContractAccount; refresh: () => Promise<void> };

export function ContractPayments({ account, refresh }: AccountProps): ReactElement {
  const { contract, payments, terms, receipts, invoices, today } = account;
  const { id, price, paid, due, imported, cancelled } = contract;
  const [entering, setEntering] = useState<PaymentEntry["kind"] | null>(null);
  const dialog = useOnDemand(loadPaymentDialog, true);
  const engineers = useScreenQuery("listCallChoices", {}).data?.engineer ?? [];
  const keepsCash = hasDuty(useDesk(), "cash");
  const [way, amount] = due.startsWith("-") ? ["refund", due.slice(1)] : ["payment", due];
  const takesPayments = !(imported || cancelled) || invoices.some(({ balance }) => Number(balance) > 0);
  const figures = { Price: price, Paid: paid, [way === "refund" ? "To refund" : "Due"]: amount };

  const buttons = (
    <>
      {keepsCash && Number(paid) > 0 && (
        <Button variant="ghost" size="sm" onClick={() => setEntering("refund")}>
          Refund
        </Button>
      )}
      {takesPayments && (
        <Button variant="outline" size="sm" onClick={() => setEntering("payment")}>
          <Plus />
          Add payment
        </Button>
      )}
    </>
  );
  return (
    <Section title="Payments" actions={buttons}>
      {imported && payments.length === 0 ? (
        <p className="text-muted-foreground">
          It was imported, so its {formatRupees(price)} was billed and paid elsewhere.
        </p>
      ) : (
        <dl className="grid grid-cols-3 gap-3 not-last:mb-1 not-last:border-b pt-1.5 not-last:pb-2">
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label} className="last:text-right last:font-semibold">
              <dt className="font-normal text-muted-foreground text-xs">{label}</dt>
              <dd className="tabular-nums">{formatRupees(figure)}</dd>
            </div>
          ))}
        </dl>
      )}
      {payments.length > 0 && (
        <PaymentLines
          {...account}
          actionsFor={(payment) => (
            <>
              <PaymentActions payment={payment} mayCheck={keepsCash} onChanged={refresh} />
              {terms && (
                <ReceiptLinks payment={payment} bills={{ terms, receipts, buyer: contract.customer }} />
              )}
            </>
          )}
        />
      )}
      {entering && dialog && (
        <dialog.PaymentDialog
          {...{ engineers, today }}
          kind={entering}
          owner={{ what: "contract", id, engineerId: null, began: contract.soldOn }}
          offered={entering === way && Number(amount) > 0 ? amount : undefined}
          onChanged={refresh}
          onClose={() => setEntering(null)}
        />
      )}
    </Section>
  );
}
