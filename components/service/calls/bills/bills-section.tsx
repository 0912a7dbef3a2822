import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { stillBills } from "@/lib/money/invoices/invoice";
import { describeQuantity } from "@/lib/stock/catalogue/part";
import { formatDay } from "@/lib/values/day";
import type { Unit } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import { Section } from "../view/section";
import { billPath } from "./bill-path";
import { DocumentRow, struck } from "./document-row";
import type { Copied } from "./editor/starts";
import { EarlierEstimates, LatestEstimate } from "./estimate-rows";
import { InvoiceRow } from "./invoice-row";
import { loadDialogs } from "./load-dialogs";
import { balanceOf } from "./standing";

type Props = {
  call: { id: number; brandId?: number; inBin?: boolean };
  bills: CallBills;
  refresh: () => Promise<void>;
};

export function BillsSection({ call, bills, refresh }: Props): ReactElement {
  const { terms, estimates, invoices, unissued, brandInvoice, mayBill } = bills;
  const [editing, edit] = useState<{ kind: "estimate" | "invoice"; copyOf?: Copied } | null>(null);
  // Fetched ahead, so that what is typed straight after the click is not lost.
  const dialogs = useOnDemand(loadDialogs, !call.inBin);
  const host = { call, bills, onChanged: refresh, onClose: () => edit(null) };
  const latest = estimates.at(-1);
  const lastInvoice = invoices.findLast(({ corrects }) => !corrects);
  const balance = balanceOf(bills);
  const unbilled = bills.fitted.filter(({ covered }) => !covered);

  const buttons = !call.inBin && (
    <>
      <Button variant={mayBill ? "ghost" : "outline"} size="sm" onClick={() => edit({ kind: "estimate" })}>
        {latest && !latest.billed ? "Change estimate" : "Make estimate"}
      </Button>
      {mayBill && (
        <Button variant="outline" size="sm" onClick={() => edit({ kind: "invoice" })}>
          <Plus />
          New invoice
        </Button>
      )}
    </>
  );
  return (
    <Section title="Bills" actions={buttons}>
      {(latest || lastInvoice || brandInvoice || unissued.length > 0) && (
        <ul>
          {latest && (
            <LatestEstimate
              estimate={latest}
              seller={terms.legalName}
              readOnly={Boolean(call.inBin)}
              refresh={refresh}
            />
          )}
          <EarlierEstimates estimates={estimates.slice(0, -1)} seller={terms.legalName} />
          {invoices.map((invoice) => (
            <InvoiceRow
              key={invoice.id}
              {...{ invoice, mayBill, refresh }}
              among={invoices}
              seller={terms}
              onCopy={
                invoice === lastInvoice && !stillBills(invoice)
                  ? () => edit({ kind: "invoice", copyOf: invoice })
                  : undefined
              }
            />
          ))}
          {unissued.map((bill) => (
            <DocumentRow
              key={bill.id}
              name={`${bill.byName}'s bill`}
              badge={<Badge tone="warning">Not issued</Badge>}
              amount={struck(bill.shown)}
              note={
                mayBill || call.inBin ? bill.refusal : `${bill.refusal} An admin or accounts can issue it.`
              }
            >
              {mayBill && (
                <Button variant="outline" size="sm" onClick={() => edit({ kind: "invoice", copyOf: bill })}>
                  Check and issue
                </Button>
              )}
            </DocumentRow>
          ))}
          {brandInvoice && (
            <DocumentRow
              name={
                <Link href={billPath(brandInvoice.id)} className="link">
                  {brandInvoice.number}
                </Link>
              }
              badge={<span className="font-normal">to the brand</span>}
              amount={formatRupees(brandInvoice.amount)}
              note={`${formatDay(brandInvoice.day)} · This call's share, before GST. Its charges can no longer change.`}
            />
          )}
        </ul>
      )}
      {balance && (
        <p className="flex justify-between font-medium [ul+&]:border-t [ul+&]:pt-1.5">
          <span>{balance.label}</span> <span className="tabular-nums">{formatRupees(balance.amount)}</span>
        </p>
      )}
      {call.inBin && Number(bills.due) > 0 && (
        <p className="mt-1.5 text-warning">
          This call is in the bin. Restore it from there to enter a payment.
        </p>
      )}
      {unbilled.length > 0 && (
        <p className="wrap-anywhere mt-1.5 text-warning">
          Fitted and not yet billed:{" "}
          {unbilled
            .map(({ part, quantity }) => describeQuantity(part.name, quantity, part.unit as Unit | null))
            .join(", ")}
        </p>
      )}
      {dialogs && editing?.kind === "estimate" && <dialogs.EstimateDialog {...host} />}
      {dialogs && editing?.kind === "invoice" && <dialogs.InvoiceDialog {...host} copyOf={editing.copyOf} />}
    </Section>
  );
}
