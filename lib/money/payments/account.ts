import Big from "big.js";
import type { Day } from "@/lib/values/day";
import { type Money, toMoney } from "@/lib/values/money";
import type { AccountId, Owner } from "./owner";
import type { Payment, PaymentState, Verdict } from "./payment";

// One call's or contract's money, and what follows from it. Amounts here are whole paise, which numbers hold exactly.

export type Paise = number;

export const toPaise = (amount: Money): Paise => Big(amount).times(100).toNumber();
export const toRupees = (paise: Paise): Money => toMoney(Big(paise).div(100));

/** A payment with its corrections summed. */
export type Taken = Omit<Payment, "amount" | "firstAmount" | "state"> & {
  amount: Paise;
  firstAmount: Paise;
  check: { verdict: Verdict; amount: Paise } | null;
  /** What the import that is being undone added to it. */
  imported: Paise;
};

/** One engineer's hand-ins of one sort, summed. Noted ones are kept apart by day. */
export type Receipt = {
  engineerId: number | null;
  sort: "handedIn" | "settled" | "noted";
  day: Day | null;
  amount: Paise;
};

/** A contract has no fields that repeat its money, so for it those below are empty. */
export type Account = Owner & {
  id: AccountId;
  engineerId: number | null;
  engineerName: string | null;
  closed: boolean;
  callDate: Day;
  gdDate: Day | null;
  collected: Paise | null;
  hasActual: boolean;
  /** Actual Receive, where it was entered as an amount. */
  actualAmount: Paise | null;
  /** Actual Receive, where it is a number that nobody called a code. */
  actualNumber: Paise | null;
  mismatched: boolean;
  /** Both are oldest first. */
  payments: Taken[];
  receipts: Receipt[];
};

export type Balance = { engineerId: number | null; holds: Paise; toConfirm: Paise; since: Day | null };

export const total = (rows: { amount: Paise }[]): Paise => rows.reduce((sum, { amount }) => sum + amount, 0);

export const receiptsOf = (account: Account, ...sorts: Receipt["sort"][]): Receipt[] =>
  account.receipts.filter(({ sort, amount }) => sorts.includes(sort) && amount !== 0);

export function stateOf({ amount, atCounter, method, check }: Taken): PaymentState {
  if (amount === 0) return "reversed";
  if (atCounter) return "received";
  if (method === "cash") return "cash";
  if (!check || (check.verdict === "confirmed" && amount > check.amount)) return "toConfirm";
  return check.verdict;
}

const isOwed = (payment: Taken): boolean => ["cash", "refused"].includes(stateOf(payment));

/** Hand-ins pay off the oldest cash first, so what is held is the newest. */
function heldSince(owed: Taken[], holds: Paise): Day | null {
  const newestFirst = owed.toSorted((a, b) => b.day.localeCompare(a.day));
  let left = holds;
  for (const { amount, day } of newestFirst) {
    left -= Math.max(amount, 0);
    if (left <= 0) return day;
  }
  return newestFirst.at(-1)?.day ?? null;
}

/** An engineer holds the cash that he took and the payments that were refused, less what the office has received. */
export function balancesOf({ payments, receipts }: Account): Balance[] {
  const byEngineers = payments.filter(({ atCounter }) => !atCounter);
  const holders = new Set([...byEngineers, ...receipts].map(({ engineerId }) => engineerId));
  return [...holders].flatMap((engineerId) => {
    const own = byEngineers.filter((payment) => payment.engineerId === engineerId);
    const owed = own.filter(isOwed);
    const holds = total(owed) - total(receipts.filter((receipt) => receipt.engineerId === engineerId));
    const toConfirm = total(own.filter((payment) => stateOf(payment) === "toConfirm"));
    if (holds === 0 && toConfirm === 0) return [];
    return {
      engineerId,
      holds,
      toConfirm,
      since: holds === 0 ? null : heldSince(owed.length > 0 ? owed : own, holds),
    };
  });
}

/** How much of a payment is still with its taker, who hands in his oldest cash first. Null when it is no debt. */
export function heldOf(account: Account, payment: Taken): Paise | null {
  if (!isOwed(payment) || payment.amount < 0) return null;
  const holds = balancesOf(account).find(({ engineerId }) => engineerId === payment.engineerId)?.holds ?? 0;
  const oldestFirst = account.payments
    .filter((each) => isOwed(each) && each.amount > 0 && each.engineerId === payment.engineerId)
    .toSorted((a, b) => a.day.localeCompare(b.day));
  const newer = total(oldestFirst.slice(oldestFirst.indexOf(payment) + 1));
  return Math.min(Math.max(holds - newer, 0), payment.amount);
}

/** What Actual Receive shows as an amount: all that the office has. An old register's part amount stays as written. */
export function received(account: Account): Paise {
  const direct = account.payments.filter((payment) => ["received", "confirmed"].includes(stateOf(payment)));
  const noted = total(receiptsOf(account, "noted"));
  const settled = noted === 0 ? total(receiptsOf(account, "settled")) : 0;
  return total(direct) + total(receiptsOf(account, "handedIn")) + noted + settled;
}

export function isMismatched(account: Account, balances: Balance[]): boolean {
  const { collected, actualNumber, actualAmount } = account;
  if (collected === null || actualNumber === null || actualNumber === collected) return false;
  const wasSettledShort = actualAmount !== null && receiptsOf(account, "settled").length > 0;
  return wasSettledShort || balances.some(({ holds }) => holds !== 0);
}

/** Whether the office has already taken in or checked this payment, or some of its taker's cash on the call. */
export function isTakenIn(account: Account, payment: Taken, today: Day): boolean {
  if (payment.atCounter) return payment.day < today;
  const handedIn = receiptsOf(account, "handedIn", "settled");
  return (
    ["confirmed", "refused"].includes(stateOf(payment)) ||
    handedIn.some(({ engineerId }) => engineerId === payment.engineerId)
  );
}

export function toPayment(payment: Taken): Payment {
  const { check: _, imported: __, amount, firstAmount, ...facts } = payment;
  return { ...facts, amount: toRupees(amount), firstAmount: toRupees(firstAmount), state: stateOf(payment) };
}
