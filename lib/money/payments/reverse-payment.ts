import type { Db } from "@/db/connection";
import type { SignedIn } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { byId, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { lockCall } from "@/lib/service/calls/select-calls";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { type Account, isTakenIn, type Taken, toPayment, total } from "./account";
import { accountsOfPayments, findPayment, notePayments, paymentNotFound } from "./find-payment";
import { ownerOf } from "./owner";
import type { Payment } from "./payment";
import { readAccounts } from "./read-accounts";
import { lockContract } from "./sold-contract";
import { updateAccounts } from "./update-accounts";

/** Without the cash duty, only a slip that the office has not yet acted on. An engineer's must be his own of that day. */
export function mayReverse(actor: SignedIn, account: Account, payment: Taken, day = today()): boolean {
  if (payment.amount === 0) return false;
  if (hasDuty(actor, "cash")) return true;
  if (payment.amount < 0 || isTakenIn(account, payment, today())) return false;
  return actor.role !== "engineer" || (payment.engineerId === actor.id && payment.day === day);
}

/** For an account that this transaction has locked, and a payment that the actor may reverse. */
export async function reverse(
  db: Db,
  actor: SignedIn,
  account: Account,
  found: Taken,
  shown: Money | undefined,
): Promise<Payment> {
  const { id } = found;
  const payment = toPayment(found);
  if (shown !== undefined && shown !== payment.amount) {
    throw new Refusal(
      "conflict",
      `This payment is now ${formatRupees(payment.amount)}, so nothing was reversed`,
    );
  }
  if (found.amount > 0 && total(account.payments) < found.amount) {
    throw new Refusal("conflict", "Part of this payment has been refunded. Reverse the refund first.");
  }
  await updateAccounts(db, { actor }, [account.id], (posting, { payments }) => {
    for (const each of payments) if (each.id === id) posting.adjust(each, -each.amount, "reversal");
  });
  await notePayments(db, actor, "reversal", [payment]);
  return findPayment(db, account.id, id);
}

/** Takes back a mistake by adding its opposite, on the mistake's own day. `amount` is what the user was shown. */
export const reversePayment = command({
  roles: ["admin", "teamLeader", "engineer"],
  keyedAs: "reversePayment",
  input: byId.extend({ amount: moneyInput.optional() }),
  async run({ db, actor, input: { id, amount } }): Promise<Payment> {
    const [accountId] = await accountsOfPayments(db, [id]);
    if (!accountId) throw paymentNotFound();
    const { contractId } = ownerOf(accountId);
    await (contractId ? lockContract(db, actor, contractId) : lockCall(db, actor, accountId));
    const [account] = await readAccounts(db, [accountId]);
    const found = account?.payments.find((each) => each.id === id);
    if (!account || !found) throw paymentNotFound();
    if (found.amount === 0) throw new Refusal("conflict", "This payment has already been reversed");
    if (!mayReverse(actor, account, found)) {
      throw new Refusal("forbidden", "Only someone who keeps the cash can reverse this payment now");
    }
    return reverse(db, actor, account, found, amount);
  },
});
