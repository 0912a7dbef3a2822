import { inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { payments } from "@/db/schema/payments";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { addHistory, type PaymentDeed } from "@/lib/service/calls/add-history";
import { toPayment } from "./account";
import type { Payment } from "./payment";
import { readAccounts } from "./read-accounts";

export const paymentNotFound = (): Refusal => new Refusal("notFound", "There is no such payment");

export async function callsOfPayments(db: Db, ids: number[]): Promise<number[]> {
  const rows = await db.select({ callId: payments.callId }).from(payments).where(inArray(payments.id, ids));
  return rows.flatMap(({ callId }) => callId ?? []);
}

export async function findPayment(db: Db, callId: number, id: number): Promise<Payment> {
  const [account] = await readAccounts(db, [callId]);
  const payment = account?.payments.find((each) => each.id === id);
  if (!payment) throw paymentNotFound();
  return toPayment(payment);
}

/** Puts what was done to each payment in its call's history. */
export function notePayments(
  db: Db,
  actor: Actor,
  deed: PaymentDeed["deed"],
  done: Payment[],
): Promise<void> {
  return addHistory(
    db,
    { actor },
    done.map(({ callId, amount, method, atCounter, takenByName }) => ({
      callId,
      changes: { payment: { deed, amount, method, engineer: atCounter ? null : takenByName } },
    })),
  );
}
