import type { Cover } from "@/lib/directory/appliances/cover";
import { type Buyer, type Line, labourLine } from "@/lib/money/billing/document";
import { paiseOf } from "@/lib/money/billing/tax";
import { type Estimate, earlierApproved } from "@/lib/money/estimates/estimate";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import { startingLines } from "@/lib/money/invoices/starting-lines";
import type { UnissuedBill } from "@/lib/money/invoices/unissued";
import { isService, stateOfGstin } from "@/lib/values/gst";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { isRefundDue, paidOver } from "../standing";
import { type Draft, typedBuyer, typedLine } from "./draft";

/** `from` tells the user where the lines came from. */
export type Start = { from: string; draft: Draft };

type Source = { buyer: Buyer; pricesIncludeTax: boolean; lines: Line[]; visitingCharge?: Money | null };

function draftOf({ terms }: CallBills, { buyer, pricesIncludeTax, lines, visitingCharge }: Source): Draft {
  return {
    buyer: typedBuyer(terms, buyer),
    pricesIncludeTax,
    lines: lines.map(typedLine),
    visitingCharge: visitingCharge ?? "",
  };
}

/** The latest estimate, unless an invoice has followed it. */
export function openEstimate({ estimates }: CallBills): Estimate | null {
  const latest = estimates.at(-1);
  return latest && !latest.billed ? latest : null;
}

/** The estimates that an invoice could start from: the latest, and an approved one that it has replaced. */
export function otherStarts(bills: CallBills): Estimate[] {
  return [earlierApproved(bills.estimates), openEstimate(bills)].flatMap((estimate) =>
    estimate?.state === "approved" || estimate?.state === "waiting" ? estimate : [],
  );
}

export function estimateStart(bills: CallBills): Start {
  const { terms, buyer, fitted, brandPays, cover } = bills;
  const open = openEstimate(bills);
  if (open) {
    return {
      from: `Saving replaces estimate ${open.version}, and the customer must approve the new one.`,
      draft: draftOf(bills, open),
    };
  }
  const visitingCharge = brandPays || cover ? null : terms.visitingCharge;
  return {
    from: `${cover ? `${describeCover(cover)} ` : ""}The customer approves or declines it on its link, or you record the answer.`,
    draft: draftOf(bills, { ...startingLines(terms, null, fitted, cover), buyer, visitingCharge }),
  };
}

const describeCover = ({ number, partsCovered }: Cover): string =>
  `${number} covers the visit${partsCovered ? ", labour and parts" : " and labour, but not parts"}.`;

export type Copied = Invoice | UnissuedBill;

function copyStart(bills: CallBills, copied: Copied): Start {
  if ("number" in copied) return { from: `Copied from ${copied.number}.`, draft: draftOf(bills, copied) };
  const { name, address, gstin = null } = copied.buyer ?? {};
  const { customer } = bills;
  const buyer = {
    ...customer,
    name: name ?? customer.name,
    address: address ?? customer.address,
    gstin,
    state: stateOfGstin(gstin),
  };
  return {
    from: `Copied from the bill of ${formatRupees(copied.shown)} that ${copied.byName} showed the customer.`,
    draft: draftOf(bills, { ...copied, buyer }),
  };
}

export function invoiceStart(bills: CallBills, copyOf?: Copied): Start {
  if (copyOf) return copyStart(bills, copyOf);
  const open = openEstimate(bills);
  const start = startingLines(bills.terms, open, bills.fitted, bills.cover);
  // An estimate made on a phone knows nothing of the firm that the customer's last bill named.
  const buyer = open && (open.buyer.gstin || !bills.buyer.gstin) ? open.buyer : bills.buyer;
  const paid = isRefundDue(bills) ? "0.00" : paidOver(bills);
  const hasNoCharge = start.from === "parts" && start.lines.every(({ covered }) => covered);
  if (hasNoCharge && paid !== "0.00" && open?.state !== "waiting") {
    const lines = [labourLine(bills.terms, "Service charge", paid), ...start.lines];
    return {
      from: `Started from the ${formatRupees(paid)} that was paid.`,
      draft: draftOf(bills, { buyer, lines, pricesIncludeTax: true }),
    };
  }
  const from = {
    estimate: `Started from estimate ${open?.version}, which was approved.`,
    visitingCharge: `Started from the visiting charge, since estimate ${open?.version} was declined.`,
    parts: bills.cover
      ? `${describeCover(bills.cover)} Add what the customer is to pay for.`
      : start.lines.length > 0
        ? "Started from the parts fitted."
        : "Add what the customer is to pay for.",
  }[start.from];
  return { from, draft: draftOf(bills, { ...start, buyer }) };
}

function estimateWarning(
  { state, version, total: agreed, visitingCharge }: Estimate,
  total: Money,
): string | null {
  if (state === "waiting")
    return `The customer has not yet answered estimate ${version}, of ${formatRupees(agreed)}.`;
  if (state === "approved" && paiseOf(total) > paiseOf(agreed))
    return `This is more than the ${formatRupees(agreed)} that the customer approved.`;
  // A bill is rounded to the rupee, and a visiting charge need not be.
  const isBeyondVisit = Number(total) > Math.ceil(Number(visitingCharge));
  return state === "declined" && isBeyondVisit ? `The customer declined estimate ${version}.` : null;
}

/** What is allowed, but should be seen before an invoice for `total` is issued. */
export function invoiceWarnings(bills: CallBills, total: Money, lines: Draft["lines"] = []): string[] {
  const charged = lines
    .filter(
      ({ partId, hsn, description, covered }) =>
        !covered && description && (partId || (hsn && !isService(hsn))),
    )
    .map(({ description }) => description);
  const open = openEstimate(bills);
  const issued = bills.invoices
    .filter(stillBills)
    .map((each) => `${each.number} for ${formatRupees(each.total)}`);
  return [
    issued.length > 0 &&
      `This call already has ${issued.join(" and ")}. If this invoice replaces that, cancel it first, or the customer owes both.`,
    bills.brandPays &&
      charged.length > 0 &&
      `This call is in warranty, and the customer is being charged for ${charged.join(", ")}.`,
    bills.cover?.partsCovered &&
      charged.length > 0 &&
      `${bills.cover.number} covers parts, and the customer is being charged for ${charged.join(", ")}.`,
    open && estimateWarning(open, total),
  ].filter((warning) => typeof warning === "string");
}
