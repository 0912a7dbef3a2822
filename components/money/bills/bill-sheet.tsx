import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { contractPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import type { Figure } from "@/components/service/calls/bills/figures";
import { InvoiceRow, type Seller } from "@/components/service/calls/bills/invoice-row";
import { useLiveQuery } from "@/components/service/calls/bills/use-live-query";
import { dotted } from "@/components/service/calls/parts/line-facts";
import { Section } from "@/components/service/calls/view/section";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { BILL_TITLES } from "@/lib/money/billing/billing";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import { type Day, formatMonth } from "@/lib/values/day";
import { STATES } from "@/lib/values/gst";
import { STATEMENT_PATHS, withParams } from "../statements/statement-params";
import { BillCall } from "./bill-call";
import { DocumentLines } from "./document-lines";
import { Settlements } from "./settlements";
import { CallLink, SheetFrame } from "./sheet-frame";

function standingOf({ corrects, cancelled, credited, paid, balance, brandId }: Invoice): Figure[] {
  if (corrects || cancelled) return [];
  return [
    ...(credited === "0.00" ? [] : [{ label: "Credited", amount: credited }]),
    { label: brandId ? "Paid, with TDS" : "Paid", amount: paid },
    { label: "Balance", amount: balance, strong: true },
  ];
}

function Links({ invoice, openBill }: { invoice: Invoice; openBill: (id: number) => void }): ReactElement {
  const { corrects, callId, contractId, brandId, brandMonth } = invoice;
  const desk = useDesk();
  return (
    <>
      {corrects && (
        <Button variant="outline" onClick={() => openBill(corrects.id)}>
          Show {corrects.number}
        </Button>
      )}
      {callId && <CallLink id={callId} />}
      {contractId && (
        <Button asChild variant="outline">
          <Link href={contractPath(desk, contractId)}>Open the contract</Link>
        </Button>
      )}
      {brandId && (
        <Button asChild variant="outline">
          <Link href={withParams(STATEMENT_PATHS.brand, { brandId, month: brandMonth })}>
            Open the brand statement
          </Link>
        </Button>
      )}
    </>
  );
}

type Props = { id: number; seller: Seller; today: Day; openBill: (id: number) => void; onClose: () => void };

export function BillSheet({ id, seller, today, openBill, onClose }: Props): ReactElement {
  const { data, error, refresh } = useLiveQuery("viewInvoice", { id }, useRouter().refresh);
  const [copying, setCopying] = useState(false);
  const { invoice, notes = [] } = data ?? {};
  const frame = { error, onClose };
  if (!invoice)
    return (
      <SheetFrame title="Bill" links={null} {...frame}>
        {null}
      </SheetFrame>
    );

  const { number, corrects, scheme, buyer, job, callId, brandId, brandMonth } = invoice;
  const row = { among: notes, seller, refresh, mayBill: true };
  const mayCopy = callId && !corrects && !stillBills(invoice);
  return (
    <SheetFrame
      title={`${corrects ? "Credit note" : BILL_TITLES[scheme]} ${number}`}
      description={dotted(
        buyer.name,
        job?.callNumber ?? job?.contractNumber,
        job?.appliance,
        brandMonth && `Calls of ${formatMonth(brandMonth)}`,
      )}
      links={<Links {...{ invoice, openBill }} />}
      {...frame}
    >
      <ul className="border-b px-5 py-2">
        <InvoiceRow
          key={id}
          invoice={invoice}
          {...row}
          onCopy={mayCopy ? () => setCopying(true) : undefined}
        />
      </ul>
      <Section title="Buyer">
        <p className="wrap-anywhere whitespace-pre-line">
          {dotted(
            buyer.name,
            buyer.address,
            buyer.state && STATES[buyer.state],
            buyer.gstin && `GSTIN ${buyer.gstin}`,
          )}
        </p>
      </Section>
      <Section title="Lines">
        <DocumentLines document={invoice} sellerState={seller.state} after={standingOf(invoice)} />
      </Section>
      {notes.length > 0 && (
        <Section title="Credit notes">
          <ul>
            {notes.map((note) => (
              <InvoiceRow key={note.id} invoice={note} {...row} />
            ))}
          </ul>
        </Section>
      )}
      {brandId && !corrects && <Settlements invoice={invoice} today={today} onChanged={refresh} />}
      {copying && callId && (
        <BillCall callId={callId} copyOf={invoice} onChanged={refresh} onClose={() => setCopying(false)} />
      )}
    </SheetFrame>
  );
}
