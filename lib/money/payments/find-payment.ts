import { inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { payments } from "@/db/schema/payments";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { addHistory, type PaymentDeed } from "@/lib/service/calls/add-history";
import { toPayment } from "./account";
import { type AccountId, accountOf } from "./owner";
import type { Payment } from "./payment";
import { readAccounts } from "./read-accounts";

export const paymentNotFound = (): Refusal => new Refusal("notFound", "There is no such payment");

export async function accountsOfPayments(db: Db, ids: number[]): Promise<AccountId[]> {
  const rows = await db
    .select({ callId: payments.callId, contractId: payments.contractId })
    .from(payments)
    .where(inArray(payments.id, ids));
  return rows.map(accountOf);
}

export async function findPayment(db: Db, accountId: AccountId, id: number): Promise<Payment> {
  const [account] = await readAccounts(db, [accountId]);
  const payment = account?.payments.find((each) => each.id === id);
  if (!payment) throw paymentNotFound();
  return toPayment(payment);
}

/** Puts what was done to each payment in its call's history, if it has a call. */
export function notePayments(
  db: Db,
  actor: Actor,
  deed: PaymentDeed["deed"],
  done: Payment[],
): Promise<void> {
  return addHistory(
    db,
    { actor },
    done.flatMap(({ callId, amount, method, atCounter, takenByName }) =>
      callId
        ? { callId, changes: { payment: { deed, amount, method, engineer: atCounter ? null : takenByName } } }
        : [],
    ),
  );
}
