import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { ActionButtons } from "../parts/action-buttons";
import { dotted } from "../parts/line-facts";
import { DocumentRow, InvoiceBadge, signedTotal } from "./document-row";
import { loadDialogs } from "./load-dialogs";
import { ShareLinks, sharedInvoice } from "./share-links";
import { standingNotes } from "./standing";

export type Seller = Pick<BillingTerms, "legalName" | "state">;

function describeInvoice(invoice: Invoice): string {
  const { byName, day, corrects, reason, cancelled, credited, balance, notReceived, locked } = invoice;
  return dotted(
    `${byName}, ${formatDay(day)}`,
    corrects && `Against ${corrects.number}: ${reason}`,
    cancelled && `Cancelled by ${cancelled.byName} on ${formatDay(cancelled.day)}: ${cancelled.reason}`,
    credited !== "0.00" && `${formatRupees(credited)} credited`,
    stillBills(invoice) && balance !== "0.00" && `Balance ${formatRupees(balance)}`,
    Number(notReceived) > 0 &&
      `The engineer owes ${formatRupees(notReceived)} that the bank never had. If the customer did not pay it, reverse that payment`,
    locked && "Its month is locked",
  );
}

type Props = {
  invoice: Invoice;
  /** Holds at least its credit notes. */
  among: Invoice[];
  seller: Seller;
  mayBill: boolean;
  refresh: () => Promise<void>;
  /** Given when a corrected copy of it is the likely next step. */
  onCopy?: () => void;
};

/** An invoice or a credit note, with all that can be done to it. */
export function InvoiceRow({ invoice, among, seller, mayBill, refresh, onCopy }: Props): ReactElement {
  const { number, corrects, cancelled, locked } = invoice;
  const [asking, ask] = useState<"credit" | "cancel" | null>(null);
  const dialogs = useOnDemand(loadDialogs, asking !== null);
  const notes = standingNotes(among, invoice);
  const host = { onChanged: refresh, onClose: () => ask(null) };
  const mayCancel = !cancelled && !locked && notes.length === 0;
  return (
    <DocumentRow
      name={number}
      badge={<InvoiceBadge {...invoice} />}
      amount={signedTotal(invoice)}
      note={describeInvoice(invoice)}
    >
      {mayBill && (
        <ActionButtons
          name={number}
          busy={false}
          shown={[onCopy && { label: "Issue a corrected copy", onSelect: onCopy }]}
          more={[
            stillBills(invoice) && { label: "Issue a credit note", onSelect: () => ask("credit") },
            mayCancel && {
              label: corrects ? "Cancel the credit note" : "Cancel the invoice",
              onSelect: () => ask("cancel"),
            },
          ]}
        />
      )}
      <ShareLinks {...sharedInvoice(invoice, seller.legalName)} />
      {dialogs && asking === "cancel" && <dialogs.CancelDialog invoice={invoice} {...host} />}
      {dialogs && asking === "credit" && (
        <dialogs.CreditDialog invoice={invoice} notes={notes} sellerState={seller.state} {...host} />
      )}
    </DocumentRow>
  );
}
