// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { PaymentMethod } from "@/lib/values/payment-method";
import type { Owner } from "./owner";

export type PaymentState = "cash" | "toConfirm" | "confirmed" | "refused" | "received" | "reversed";

export const STATE_LABELS: Record<PaymentState, string> = {
  cash: "Taken in cash",
  toConfirm: "To confirm",
  confirmed: "Confirmed",
  refused: "Not received",
  received: "At the counter",
  reversed: "Reversed",
};

export const VERDICTS = ["confirmed", "refused", "toConfirm"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A payment or a refund as it stands after its corrections. */
export type Payment = Owner & {
  id: number;
  /** Negative for a refund, and 0 once reversed. */
  amount: Money;
  /** As first entered. */
  firstAmount: Money;
  method: PaymentMethod;
  engineerId: number | null;
  atCounter: boolean;
  /** Null for the cash of a call that has no engineer yet. */
  takenByName: string | null;
  day: Day;
  reference: string | null;
  enteredByName: string | null;
  state: PaymentState;
};

export type ListedPayment = Payment & {
  mayReverse: boolean;
  /** How much of it its taker has yet to hand in. Null when it is no debt, and for those who do not keep the cash. */
  held: Money | null;
};

export type CallPayments = {
  /** Oldest first. */
  payments: ListedPayment[];
  total: Money;
};

/** On a contract, `callNumber` is the contract's number. */
export type WaitingPayment = Payment & { callNumber: string | null; customerName: string; inBin: boolean };

/** The most payments that one confirmation takes. */
export const MAX_CHECKED = 500;
