import { and, eq, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { balances } from "@/db/schema/payments";
import { ADMIN, type SignedIn, STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callNotFound } from "@/lib/service/calls/select-calls";
import { type Account, heldOf, toPayment, toRupees, total } from "./account";
import { type AccountId, accountOf } from "./owner";
import { ACCOUNT_ID, OWNER_NAMES, withOwner } from "./owner-sql";
import {
  type CallPayments,
  type ListedPayment,
  MAX_CHECKED,
  type Payment,
  type WaitingPayment,
} from "./payment";
import { readAccounts } from "./read-accounts";
import { mayReverse } from "./reverse-payment";

export function listed(actor: SignedIn, account: Account, inBin = false): ListedPayment[] {
  return account.payments.map((payment) => {
    const held = hasDuty(actor, "cash") ? heldOf(account, payment) : null;
    return {
      ...toPayment(payment),
      mayReverse: !inBin && mayReverse(actor, account, payment),
      held: held === null ? null : toRupees(held),
    };
  });
}

/** An admin also sees those of a call in the bin, where nothing can be reversed. */
export const listPayments = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<CallPayments> {
    const [call] = await db.select({ deletedAt: calls.deletedAt }).from(calls).where(eq(calls.id, callId));
    const [account] = await readAccounts(db, [callId]);
    if (!call || !account || (call.deletedAt && actor.role !== "admin")) throw callNotFound();
    return {
      payments: listed(actor, account, call.deletedAt !== null),
      total: toRupees(total(account.payments)),
    };
  },
});

/** Oldest first. Calls in the bin are listed too, since the bank has their money all the same. */
export const listWaitingPayments = query({
  roles: ADMIN,
  duty: "cash",
  input: z.object({ engineerId: idInput.optional() }),
  async run({ db, input: { engineerId } }): Promise<{ payments: WaitingPayment[]; more: boolean }> {
    const waiting = and(
      ne(balances.toConfirm, "0"),
      engineerId ? eq(balances.engineerId, engineerId) : undefined,
    );
    const found = await queryRows<{ id: AccountId } & Omit<WaitingPayment, keyof Payment>>(
      db,
      sql`select ${ACCOUNT_ID} as id, ${OWNER_NAMES}, in_bin as "inBin"
      from (select distinct call_id, contract_id from balances where ${waiting} order by 1 nulls first, 2 limit ${MAX_CHECKED + 1}) open
      ${withOwner("open")}`,
    );
    const byId = new Map(found.map(({ id, ...call }) => [id, call]));
    const payments = (await readAccounts(db, [...byId.keys()]))
      .flatMap((account) => account.payments.map(toPayment))
      .filter(
        (payment) =>
          payment.state === "toConfirm" && payment.engineerId === (engineerId ?? payment.engineerId),
      )
      .flatMap((payment) => {
        const call = byId.get(accountOf(payment));
        return call ? { ...payment, ...call } : [];
      })
      .sort((a, b) => a.day.localeCompare(b.day) || a.id - b.id);
    return { payments: payments.slice(0, MAX_CHECKED), more: payments.length > MAX_CHECKED };
  },
});
