// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import { METHOD_NAMES, type PaymentMethod } from "@/lib/values/payment-method";

export const ENTRY_LABELS = {
  payment: "Payment",
  correction: "Correction",
  reversal: "Payment reversed",
  refund: "Refund",
  handIn: "Hand-in",
  handInReversal: "Hand-in reversed",
  noted: "Typed in Actual Receive",
  commission: "Commission paid",
} as const;

export type Entry = {
  id: string;
  day: Day;
  kind: keyof typeof ENTRY_LABELS;
  contractId: number | null;
  /** On a contract, its number. */
  callNumber: string | null;
  customerName: string | null;
  person: string;
  method: PaymentMethod;
  reference: string | null;
  /** Such as "To confirm" or "Call in the bin". */
  note: string | null;
  enteredBy: string | null;
  amount: Money;
  /** What it put into the drawer or took out. */
  drawer: Money | null;
};

/** The first four are what customers paid. `handedIn` is what the office then received from an engineer. */
export const SUM_HEADINGS = {
  ...METHOD_NAMES,
  collected: "Collected",
  handedIn: "Handed in",
  drawer: "Into the drawer",
} as const;

export type Sums = Record<keyof typeof SUM_HEADINGS, Money>;

export const DRAWER_LABELS = {
  counter: "Cash taken at the counter",
  handedIn: "Cash handed in by engineers",
  noted: "Typed in Actual Receive",
  refunds: "Cash refunded at the counter",
  commission: "Commission paid in cash",
} as const;

export type DayBook = {
  period: DayRange;
  people: (Sums & { person: string })[];
  total: Sums;
  /** These add up to `total.drawer`. */
  drawer: Record<keyof typeof DRAWER_LABELS, Money>;
  entries: Entry[];
  /** Entries that are in the sums but not in the list. */
  unlisted: number;
};

export function dayBookFileName({ from, to }: DayRange): string {
  return `Day_book_${[...new Set([from, to])].join("_to_")}.xlsx`;
}
