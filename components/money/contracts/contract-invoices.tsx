import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { BillDialog } from "@/components/service/calls/bills/bill-dialog";
import { BuyerFields } from "@/components/service/calls/bills/editor/buyer-fields";
import { typedBuyer } from "@/components/service/calls/bills/editor/draft";
import { InvoiceRow } from "@/components/service/calls/bills/invoice-row";
import { type DialogHost, useBillForm } from "@/components/service/calls/bills/use-bill-form";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import type { SoldContract } from "@/lib/money/payments/sold-contract";
import { stateOfGstin } from "@/lib/values/gst";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { issueContractInvoiceAction } from "./actions";
import type { AccountProps } from "./contract-payments";

const issued = ({ number, total }: Invoice): string => `Issued ${number} for ${formatRupees(total)}`;

type DialogProps = DialogHost & { contract: SoldContract; terms: BillingTerms };

function BuyerDialog({ contract, terms, ...host }: DialogProps): ReactElement {
  const { id, number, price, customer } = contract;
  const { form, close } = useBillForm({
    ...host,
    defaultValues: { buyer: typedBuyer(terms, { ...customer, state: stateOfGstin(customer.gstin) }) },
    save: ({ buyer }, key) => issueContractInvoiceAction({ contractId: id, buyer }, key),
    done: issued,
  });
  return (
    <BillDialog
      {...{ form, close }}
      title={`Invoice for ${number}`}
      description="Once issued, it cannot be edited."
      submitLabel={`Issue invoice for ${formatRupees(price)}`}
      className="max-w-xl"
    >
      <BuyerFields terms={terms} interState={form.watch("buyer.state") !== terms.state} />
    </BillDialog>
  );
}

export function ContractInvoices({
  account,
  terms,
  refresh,
}: AccountProps & { terms: BillingTerms }): ReactElement | null {
  const { contract, invoices, mayBill, needsInvoice } = account;
  const { name, gstin } = contract.customer;
  const [key] = useState(newSaveKey);
  const [busy, setBusy] = useState(false);
  const [naming, setNaming] = useState(false);

  async function issue(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const attempt = `${key}/${contract.id}/${invoices.length}`;
    const outcome = await send(() => issueContractInvoiceAction({ contractId: contract.id }, attempt));
    if (outcome.ok) toast.success(issued(outcome.data));
    else toast.error(outcome.problem.message, { id: key });
    // What is missing is the buyer's address.
    if (!outcome.ok && outcome.problem.kind === "invalid") setNaming(true);
    await refresh();
    setBusy(false);
  }

  if (invoices.length === 0 && !needsInvoice) return null;
  const buttons = mayBill && needsInvoice && (
    <>
      <Button variant="ghost" size="sm" onClick={() => setNaming(true)}>
        Change buyer
      </Button>
      <Button variant="outline" size="sm" aria-disabled={busy} onClick={issue}>
        Issue invoice
      </Button>
    </>
  );
  return (
    <Section title="Bills" actions={buttons}>
      {invoices.length > 0 && (
        <ul>
          {invoices.map((invoice) => (
            <InvoiceRow key={invoice.id} {...{ invoice, mayBill, refresh }} among={invoices} seller={terms} />
          ))}
        </ul>
      )}
      {needsInvoice && (
        <p className="wrap-anywhere text-muted-foreground">
          Not billed yet.{" "}
          {mayBill
            ? `The invoice goes to ${name}${gstin ? `, GSTIN ${gstin}` : ""}.`
            : "An admin or accounts can issue it."}
        </p>
      )}
      {contract.cancelled &&
        invoices.some((invoice) => stillBills(invoice) && invoice.credited === "0.00") && (
          <p className="mt-1.5 text-warning">
            The contract is cancelled, but its invoice stands until it is credited or cancelled.
          </p>
        )}
      {naming && (
        <BuyerDialog {...{ contract, terms }} onChanged={refresh} onClose={() => setNaming(false)} />
      )}
    </Section>
  );
}
