// Safe in the browser.

import type { Document } from "@/lib/money/billing/document";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

export const INVOICE_STATES = [
  "unpaid",
  "partPaid",
  "paid",
  "overpaid",
  "credited",
  "cancelled",
  "creditNote",
] as const;
export type InvoiceState = (typeof INVOICE_STATES)[number];

export const INVOICE_LABELS: Record<InvoiceState, string> = {
  unpaid: "Unpaid",
  partPaid: "Part paid",
  paid: "Paid",
  overpaid: "Overpaid",
  credited: "Credited",
  cancelled: "Cancelled",
  creditNote: "Credit note",
};

/** An invoice or a credit note as it was issued. */
export type Issued = Document & {
  number: string;
  callId: number | null;
  contractId: number | null;
  brandId: number | null;
  brandMonth: string | null;
  /** The invoice that a credit note corrects. */
  corrects: { id: number; number: string; day: Day; total: Money } | null;
  /** For a credit note. */
  reason: string | null;
  cancelled: { day: Day; byName: string; reason: string } | null;
};

/** And where it stands today. A credit note, and whatever is cancelled, has no balance. */
export type Invoice = Issued & {
  state: InvoiceState;
  credited: Money;
  /** A call's or a contract's payments pay its oldest invoice first. A brand's include its TDS. */
  paid: Money;
  /** How much of that the office looked for in the bank and has not had, which its engineer owes. */
  notReceived: Money;
  /** Negative when a brand has paid too much. */
  balance: Money;
  /** Its month is, so it can no longer be cancelled. */
  locked: boolean;
};

/** A row of the list attached to a brand's invoice. It names no customer, since anyone with the link can read it. */
export type BilledCall = Record<"serviceCharge" | "incentive" | "nps" | "approval", Money | null> & {
  callId: number;
  callNumber: string | null;
  gdDate: Day;
  product: string;
  amount: Money;
};

/** An invoice that is neither cancelled nor wholly credited. */
export const stillBills = ({ state }: Pick<Invoice, "state">): boolean =>
  ["unpaid", "partPaid", "paid", "overpaid"].includes(state);
