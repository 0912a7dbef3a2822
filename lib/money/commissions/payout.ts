// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { type Money, sumMoney } from "@/lib/values/money";

export const PAYSLIPS_PATH = "/admin/commissions/payslips";

export const PAYOUT_METHODS = ["cash", "upi", "bank"] as const;
export type PayoutMethod = (typeof PAYOUT_METHODS)[number];
export const PAYOUT_METHOD_LABELS: Record<PayoutMethod, string> = { cash: "Cash", upi: "UPI", bank: "Bank" };

/** `amount` is the commission less the advances and what was brought forward, but never below zero. */
export type Reckoning = {
  engineerId: number;
  engineerName: string;
  calls: number;
  commission: Money;
  advances: Money;
  /** What he had been overpaid. Negative when the centre owed him. */
  broughtForward: Money;
  amount: Money;
  /** The deductions that the commission could not bear. */
  carriedOn: Money;
};

export type Payout = Reckoning & {
  id: number;
  period: DayRange;
  method: PayoutMethod;
  day: Day;
  reference: string | null;
  paidByName: string;
  reversal: { day: Day; byName: string } | null;
};

export type CarryReason = "reassigned" | "inBin" | "commission" | "advance" | "shortfall";

/** Something that the engineer's next payout deducts or, if it is negative, adds. A shortfall has no call. */
export type Carried = {
  engineerId: number;
  engineerName: string;
  callId: number | null;
  callName: string | null;
  reason: CarryReason;
  amount: Money;
};

export type Payslip = {
  engineerId: number;
  engineerName: string;
  /** Those made for any part of the period, oldest first, with the reversed ones. */
  payouts: Payout[];
  /** What paying the period now would come to. */
  due: Reckoning | null;
  /** Commission on the period's calls that only a Commission Date says was paid. */
  paidByDate: Money;
  /** What waits for his next payout, when that is not `due`. */
  waiting: Money;
  /** Customers' cash that he has not handed in. It is never deducted. */
  holds: Money;
};

export type Payslips = { period: DayRange; slips: Payslip[] };

export function totalOf(items: { amount: Money }[]): Money {
  return sumMoney(items.map(({ amount }) => amount)) ?? "0.00";
}
