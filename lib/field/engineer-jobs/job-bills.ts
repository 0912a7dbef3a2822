// Safe in the browser. It is only ever the customer's side of a call: nothing of a brand's invoice, and no cost.

import type { BillingDeed } from "@/lib/field/job-events/job-event";
import type { BillingTerms, Service } from "@/lib/money/billing/billing";
import type { Line, NamedBuyer } from "@/lib/money/billing/document";
import type { Estimate } from "@/lib/money/estimates/estimate";
import type { Invoice } from "@/lib/money/invoices/invoice";
import type { FittedPart } from "@/lib/money/invoices/starting-lines";

export type PhoneBilling = { terms: BillingTerms; services: Service[] };

/** One that is still on the phone has its event's key for an id, and no link. */
export type JobEstimate = Pick<
  Estimate,
  "version" | "state" | "total" | "pricesIncludeTax" | "visitingCharge" | "billed" | "eventKey"
> & {
  id: number | string;
  path: string | null;
  lines: Line[];
  /** Where it was made out to a GSTIN. */
  firm: NamedBuyer | null;
  /** The customer gave this answer on the link. */
  onLink?: boolean;
};

export type JobInvoice = Pick<
  Invoice,
  "number" | "total" | "credited" | "balance" | "path" | "state" | "eventKey"
>;

export type JobBills = {
  brandPays: boolean;
  /** The latest. */
  estimate: JobEstimate | null;
  /** The last approved version before that, unless a bill has followed it. */
  earlier?: JobEstimate | null;
  /** Whom the last bill was made out to, where it no longer stands and that was not simply the customer. */
  buyer?: NamedBuyer | null;
  /** The customer as the office has corrected them. */
  usualBuyer?: NamedBuyer;
  /** Oldest first, with the cancelled ones and without credit notes. */
  invoices: JobInvoice[];
  /** Fitted, and on no invoice yet. */
  fitted: FittedPart[];
  /** Of his own payments, by their ids. */
  receipts: Record<number, string>;
  /** What he sent that could not be taken, until the office has looked at it. */
  refused: Pick<BillingDeed, "kind" | "shown" | "refusal">[];
};
