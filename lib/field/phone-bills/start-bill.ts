// What the form of an estimate or a bill holds before he types.

import type { TypedBill, TypedLine } from "@/lib/field/phone-queue/typed";
import type { BillingTerms } from "@/lib/money/billing/billing";
import type { Line } from "@/lib/money/billing/document";
import { startingLines } from "@/lib/money/invoices/starting-lines";
import type { Money } from "@/lib/values/money";
import { asOffered, type UnbilledPart } from "./unbilled-parts";
import type { BilledJob, ShownEstimate } from "./with-unsent-bills";

export type BillKind = "estimate" | "bill";

/** All that a form is filled from and checked against. */
export type Basis = {
  kind: BillKind;
  terms: BillingTerms;
  job: BilledJob;
  /** The latest, unless he has chosen to bill the `earlier` one that was approved. */
  estimate: ShownEstimate | null;
  earlier: ShownEstimate | null;
  fitted: UnbilledPart[];
};

/** Zero is left blank, so that a part with no price is not given away unnoticed. */
const typedAmount = (amount: Money | null): string =>
  amount && Number(amount) ? amount.replace(/\.00$/, "") : "";

export function typedLine(line: Line, key: string): TypedLine {
  const { quantity, price, discount } = line;
  return {
    ...line,
    key,
    quantity: String(quantity),
    price: typedAmount(price),
    discount: typedAmount(discount),
  };
}

/** It leaves out the estimate's id, which changes when that reaches the office. */
export function originOf({ kind, estimate, earlier }: Basis): Pick<TypedBill, "from" | "ofEarlier"> {
  const open = estimate?.billed ? null : estimate;
  return {
    from: open ? [open.version, open.total, kind === "bill" && open.state].join(" ") : "",
    ofEarlier: earlier !== null && estimate === earlier,
  };
}

export const isOutdated = (basis: Basis, draft: TypedBill): boolean =>
  (draft.from ?? "") !== originOf(basis).from;

export function startBill(basis: Basis, key: string): TypedBill {
  const { kind, terms, job, estimate, fitted } = basis;
  const changed = kind === "estimate" && !estimate?.billed ? estimate : null;
  const agreed = kind === "bill" && !estimate?.billed ? estimate : null;
  // A part that the customer has agreed to pay for stays charged.
  const start = startingLines(
    terms,
    agreed,
    agreed?.state === "approved" ? fitted : asOffered(fitted),
    job.cover,
  );
  const { lines, pricesIncludeTax } = changed ?? start;
  const wasPriced = changed !== null || start.from === "estimate";
  const usualCharge = job.bills.brandPays || job.cover ? null : terms.visitingCharge;
  const firm = (kind === "bill" && job.bills.buyer) || estimate?.firm || job.bills.usualBuyer;
  return {
    key,
    ...originOf(basis),
    pricesIncludeTax,
    lines: lines.map((line, index) => {
      const typed = typedLine(line, `start-${index}`);
      return wasPriced ? { ...typed, price: typed.price || "0" } : typed;
    }),
    visitingCharge: kind === "estimate" ? typedAmount(changed ? changed.visitingCharge : usualCharge) : "",
    buyer: firm ? { name: firm.name ?? "", address: firm.address ?? "", gstin: firm.gstin ?? "" } : null,
  };
}
