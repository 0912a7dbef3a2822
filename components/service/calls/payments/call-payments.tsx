import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { useOnDemand } from "@/components/client/use-on-demand";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { offeredAmount } from "../bills/standing";
import { currentDay } from "../current-day";
import { Section } from "../view/section";
import { LIVE, useSheet } from "../view/sheet-context";
import { loadPaymentDialog, ownerOfCall } from "./load-dialog";
import { PaymentActions } from "./payment-actions";
import { PaymentLines } from "./payment-lines";
import type { PaymentEntry } from "./use-payment-form";

const loadReceipts = (): Promise<typeof import("../bills/receipt-links")> => import("../bills/receipt-links");

type Props = { call: Call; bills: CallBills | null | undefined; reread: () => Promise<unknown> };

/** The View's payments. A call that has none shows only the way to add one. */
export function CallPayments({ call, bills, reread }: Props): ReactElement | null {
  const { desk, choices, today, timeZone, onChanged } = useSheet();
  const { data, error, mutate } = useScreenQuery("listPayments", { callId: call.id }, LIVE);
  const [entering, setEntering] = useState<PaymentEntry["kind"] | null>(null);
  // Fetched ahead, so that an amount typed straight after the click is not lost.
  const dialog = useOnDemand(loadPaymentDialog, !call.inBin);
  const receipts = useOnDemand(loadReceipts, Boolean(bills));
  const keepsCash = hasDuty(desk, "cash");

  async function refresh(): Promise<void> {
    const fresh = await readScreenQuery("listPayments", { callId: call.id }).catch(() => undefined);
    // Without a connection, a refresh would swap the page for the browser's error screen.
    if (fresh) onChanged();
    await Promise.all([fresh ? mutate(fresh, { revalidate: false }) : mutate(), reread()]);
  }

  if (call.inBin && !data?.payments.length) return null;
  const buttons = !call.inBin && (
    <>
      {keepsCash && Number(data?.total) > 0 && (
        <Button variant="ghost" size="sm" onClick={() => setEntering("refund")}>
          Refund
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => setEntering("payment")}>
        <Plus />
        Add payment
      </Button>
    </>
  );
  return (
    <Section title="Payments" actions={buttons}>
      {error && (
        <p role="alert" className="text-danger">
          {error.message}{" "}
          <button type="button" className="link" onClick={() => mutate()}>
            Read the payments again
          </button>
        </p>
      )}
      {data && data.payments.length > 0 && (
        <PaymentLines
          {...data}
          actionsFor={(payment) => (
            <>
              <PaymentActions payment={payment} mayCheck={keepsCash} onChanged={refresh} />
              {bills && receipts && <receipts.ReceiptLinks payment={payment} bills={bills} />}
            </>
          )}
        />
      )}
      {entering && dialog && (
        <dialog.PaymentDialog
          kind={entering}
          owner={ownerOfCall(call)}
          offered={bills ? offeredAmount(bills, entering) : undefined}
          engineers={choices.engineer}
          today={currentDay({ openedOn: today, timeZone })}
          onChanged={refresh}
          onClose={() => setEntering(null)}
        />
      )}
    </Section>
  );
}
