import type { ReactElement, ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { ESTIMATE_LABELS, type EstimateState } from "@/lib/money/estimates/estimate";
import { INVOICE_LABELS, type Invoice, type InvoiceState } from "@/lib/money/invoices/invoice";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

const TONES: Record<EstimateState | InvoiceState, Tone> = {
  ...{ waiting: "warning", approved: "success", declined: "danger", withdrawn: "neutral" },
  ...{ unpaid: "warning", partPaid: "warning", paid: "success", overpaid: "warning" },
  ...{ credited: "neutral", cancelled: "neutral", creditNote: "primary" },
};

const LABELS = { ...ESTIMATE_LABELS, ...INVOICE_LABELS };

export function StateBadge({ state }: { state: EstimateState | InvoiceState }): ReactElement {
  return <Badge tone={TONES[state]}>{LABELS[state]}</Badge>;
}

/** A bill does not read Paid while the office has not had its money. */
export function InvoiceBadge({ state, notReceived }: Invoice): ReactElement {
  return state === "paid" && Number(notReceived) > 0 ? (
    <Badge tone="danger">Not received</Badge>
  ) : (
    <StateBadge state={state} />
  );
}

export function struck(amount: Money): ReactElement {
  return <del className="text-muted-foreground">{formatRupees(amount)}</del>;
}

/** As it counts in a total: a credit note against, and whatever is cancelled not at all. */
export function signedTotal({ total, corrects, cancelled }: Invoice): ReactNode {
  return cancelled ? struck(total) : formatRupees(corrects ? `-${total}` : total);
}

type Props = { name: ReactNode; badge: ReactNode; amount: ReactNode; note: ReactNode; children?: ReactNode };

/** One document of a list. `children` are its actions. */
export function DocumentRow({ name, badge, amount, note, children }: Props): ReactElement {
  return (
    <li className="border-b py-1.5 last:border-b-0">
      <div className="flex justify-between gap-3">
        <p className="wrap-anywhere flex min-w-0 flex-wrap items-center gap-x-2 font-medium">
          {name} {badge}
        </p>
        <p className="whitespace-nowrap tabular-nums">{amount}</p>
      </div>
      <div className="flex flex-wrap items-center gap-x-3">
        <p className="wrap-anywhere flex-1 basis-52 text-muted-foreground text-xs">{note}</p>
        <div className="ml-auto flex flex-wrap items-center justify-end gap-1 not-empty:mt-0.5">
          {children}
        </div>
      </div>
    </li>
  );
}
