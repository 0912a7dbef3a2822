import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { QrCode } from "@/components/ui/qr-code";
import { less } from "@/lib/money/billing/tax";
import type { BillPage } from "@/lib/money/invoices/bill-page";
import { INVOICE_LABELS } from "@/lib/money/invoices/invoice";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { CopyUpi } from "./copy-upi";
import { SumRow } from "./facts";
import { unsigned } from "./wording";

type Props = Pick<BillPage, "invoice" | "notes" | "upi"> & { today: Day };

/** What is left to pay, and how. On a phone it comes before the lines. */
export function Standing({ invoice, notes, upi, today }: Props): ReactElement {
  const { total, credited, paid, balance, notReceived, state, brandId } = invoice;
  const isInDoubt = Number(notReceived) > 0;
  const rounding = less(balance, less(total, credited, paid));
  return (
    <section
      aria-label="Payment"
      className="mt-3 grid break-inside-avoid grid-cols-2 items-center gap-x-6 gap-y-3 rounded-md border border-input p-3 phone:-order-1 phone:grid-cols-1"
    >
      <div className="order-last phone:order-none">
        <h2 className="mb-1 flex items-center justify-between gap-2 font-medium text-muted-foreground text-xs">
          As on {formatDay(today)}
          {isInDoubt && state === "paid" ? (
            <Badge tone="danger">Not received</Badge>
          ) : (
            <Badge tone={Number(balance) > 0 ? "warning" : "success"}>{INVOICE_LABELS[state]}</Badge>
          )}
        </h2>
        <dl>
          <SumRow label="Billed" amount={total} />
          {notes.map((note) => (
            <SumRow
              key={note.number}
              label={
                <a href={note.path} className="not-print:link">
                  Credit note {note.number}
                </a>
              }
              amount={less("0.00", note.total)}
            />
          ))}
          <SumRow label={brandId ? "Paid, with TDS" : "Paid"} amount={less("0.00", paid)} />
          {Number(rounding) !== 0 && <SumRow label="Difference from rounding" amount={rounding} />}
          <SumRow
            isResult
            label={Number(balance) < 0 ? "Paid in excess" : "Balance to pay"}
            amount={unsigned(balance)}
          />
        </dl>
      </div>
      {upi ? (
        <div className="flex items-center gap-2">
          <QrCode
            text={upi.link}
            label={`UPI QR for ${formatRupees(balance)}`}
            className="size-36 shrink-0 print:size-[30mm]"
          />
          <div className="min-w-0">
            <p>Scan with any UPI app, or pay {formatRupees(balance)} to</p>
            <p className="wrap-anywhere select-all font-semibold">{upi.upiId}</p>
            <CopyUpi upiId={upi.upiId} />
          </div>
        </div>
      ) : (
        <p className="text-muted-foreground phone:empty:hidden">
          {Number(balance) <= 0 && !isInDoubt && "Nothing is left to pay on this bill."}
        </p>
      )}
      {isInDoubt && (
        <p className="order-last col-span-full text-danger">
          We could not find {formatRupees(notReceived)} of what was paid in our bank account. Please call us
          before you pay it again.
        </p>
      )}
    </section>
  );
}
