import type { Day } from "@/lib/values/day";
import { type Account, balancesOf, type Paise, receiptsOf, type Taken, total } from "./account";
import type { Posting } from "./posting";

// The rows that follow when Receive from Engineer, Actual Receive or the engineer is set on a call.

/** Which payments a correction of the sum changes, and by how much: the latest, then those before it. */
export function planCorrection(account: Account): [Taken, Paise][] {
  let left = (account.collected ?? 0) - total(account.payments);
  if (left === 0) return [];
  const latestFirst = account.payments.toReversed();
  const standing = latestFirst.filter(({ amount }) => amount !== 0);
  // A zero put right after a hand-in is still the cash of whoever handed it in.
  const handedIn = receiptsOf(account, "handedIn", "settled").map(({ engineerId }) => engineerId);
  const last =
    standing.find(({ amount }) => amount > 0) ??
    standing[0] ??
    latestFirst.find(({ engineerId, atCounter }) => !atCounter && handedIn.includes(engineerId));
  if (!last) return [];
  const changes = new Map<Taken, Paise>();
  for (const payment of standing) {
    const cut = Math.max(Math.min(left, 0), -Math.max(payment.amount, 0));
    if (cut !== 0) changes.set(payment, cut);
    left -= cut;
  }
  if (left !== 0) changes.set(last, (changes.get(last) ?? 0) + left);
  return [...changes];
}

/** With no payment to correct, the amount is cash that the call's engineer took on `day`. */
export function correctSum(posting: Posting, account: Account, day: Day): void {
  for (const [payment, amount] of planCorrection(account)) posting.adjust(payment, amount);
  const amount = (account.collected ?? 0) - total(account.payments);
  if (amount === 0) return;
  const { engineerId, engineerName: takenByName } = account;
  posting.add(account, "entered", { amount, method: "cash", engineerId, takenByName, atCounter: false, day });
}

/** The cash of an unassigned call goes to its first engineer, unless some of it has been handed in already. */
export function giveToEngineer(posting: Posting, account: Account): void {
  const { engineerId, engineerName: takenByName } = account;
  if (engineerId === null) return;
  if (receiptsOf(account, "handedIn", "settled").some((receipt) => receipt.engineerId === null)) return;
  const unclaimed = account.payments.filter((payment) => !payment.atCounter && payment.engineerId === null);
  for (const payment of unclaimed.filter(({ amount }) => amount !== 0)) {
    const { amount, method, day } = payment;
    posting.adjust(payment, -amount);
    posting.add(account, "entered", { amount, method, engineerId, takenByName, atCounter: false, day });
  }
}

/** Credits those who hold cash, in the order that they took it. Any excess goes to the last of them. */
function credit(posting: Posting, account: Account, amount: Paise, day: Day | null): void {
  let left = amount;
  for (const { engineerId, holds } of balancesOf(account)) {
    const share = Math.min(left, Math.max(holds, 0));
    posting.note(account, { engineerId, day, amount: share });
    left -= share;
  }
  const last = account.payments.findLast((payment) => !payment.atCounter && payment.amount !== 0) ?? account;
  posting.note(account, { engineerId: last.engineerId, day, amount: left });
}

/** More counts as received on `day`. Less comes off the days on which it was noted, latest first. */
export function noteReceived(posting: Posting, account: Account, change: Paise, day: Day | null): void {
  if (change > 0) credit(posting, account, change, day);
  let left = Math.max(-change, 0);
  for (const { engineerId, day: notedOn, amount } of receiptsOf(account, "noted").toReversed()) {
    const cut = Math.min(left, amount);
    posting.note(account, { engineerId, day: notedOn, amount: -cut });
    left -= cut;
  }
}

/**
 * An amount noted beyond anyone's cash may be money that had no payment yet. When `arrived` reaches the office as a
 * payment of its own, it takes that amount's place, or the office would have it twice.
 */
export function replaceNoted(posting: Posting, account: Account, arrived: Paise): void {
  let left = arrived;
  for (const { engineerId, day, amount } of receiptsOf(account, "noted").toReversed()) {
    const holds = balancesOf(account).find((balance) => balance.engineerId === engineerId)?.holds ?? 0;
    const cut = Math.max(Math.min(left, amount, -holds), 0);
    posting.note(account, { engineerId, day, amount: -cut });
    left -= cut;
  }
}

/** A noted amount names no one. If its engineer turns out to have taken nothing, it counts for whoever did. */
export function followCash(posting: Posting, account: Account): void {
  const took = (engineerId: number | null): boolean =>
    account.payments.some(
      (payment) => !payment.atCounter && payment.engineerId === engineerId && payment.amount !== 0,
    );
  for (const { engineerId, day, amount } of receiptsOf(account, "noted")) {
    if (took(engineerId) || !balancesOf(account).some(({ holds }) => holds > 0)) continue;
    posting.note(account, { engineerId, day, amount: -amount });
    credit(posting, account, amount, day);
  }
}
