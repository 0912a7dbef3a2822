import { inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobEvents } from "@/db/schema/phones";
import { type Account, balancesOf, stateOf, toRupees } from "@/lib/money/payments/account";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { mayReverse } from "@/lib/money/payments/reverse-payment";
import type { SignedIn } from "@/lib/platform/access/actor";
import type { Job, OwnPayment } from "./job";

/** Hand-ins pay off the oldest cash first, so what he still holds belongs to his newest payments. */
function ownPayments(engineer: SignedIn, account: Account, keys: Map<number | null, string>): OwnPayment[] {
  let held = balancesOf(account).find(({ engineerId }) => engineerId === engineer.id)?.holds ?? 0;
  return account.payments
    .filter(({ engineerId }) => engineerId === engineer.id)
    .toReversed()
    .map((payment) => {
      const { id, amount, firstAmount, method, day, reference } = payment;
      const state = stateOf(payment);
      const owed = state === "cash" || state === "refused" ? Math.max(Math.min(held, amount), 0) : 0;
      held -= owed;
      return {
        ...{ id, method, day, reference, state },
        key: keys.get(id),
        amount: toRupees(amount || firstAmount),
        owed: toRupees(owed),
        mayTakeBack: mayReverse(engineer, account, payment),
      };
    })
    .toReversed();
}

export async function withOwnPayments(db: Db, engineer: SignedIn, jobs: Job[]): Promise<Job[]> {
  const ids = jobs.map(({ id }) => id);
  const accounts = new Map((await readAccounts(db, ids)).map((account) => [account.callId, account]));
  const events = await db
    .select({ id: jobEvents.paymentId, key: jobEvents.key })
    .from(jobEvents)
    .where(inArray(jobEvents.callId, ids));
  const keys = new Map(events.map(({ id, key }) => [id, key]));
  return jobs.map((job) => {
    const account = accounts.get(job.id);
    return account?.payments.length ? { ...job, payments: ownPayments(engineer, account, keys) } : job;
  });
}
