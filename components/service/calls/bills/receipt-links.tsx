import type { ReactElement } from "react";
import { receiptMessage } from "@/lib/money/billing/messages";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import type { Payment } from "@/lib/money/payments/payment";
import { describePayment } from "../payments/wording";
import { ShareLinks } from "./share-links";

/** A payment that was reversed has nothing to hand over. */
export function ReceiptLinks({
  payment,
  bills,
}: {
  payment: Payment;
  bills: Pick<CallBills, "receipts" | "buyer" | "terms">;
}): ReactElement | null {
  const path = bills.receipts[payment.id];
  if (!path || payment.state === "reversed") return null;
  return (
    <div className="ml-1 flex items-center gap-1">
      <span className="text-muted-foreground text-xs">Receipt</span>
      <ShareLinks
        name={`the receipt for ${describePayment(payment)}`}
        path={path}
        phone={bills.buyer.phone}
        message={(link) => receiptMessage({ seller: bills.terms.legalName, link }, payment.amount)}
      />
    </div>
  );
}
