import { and, eq, inArray, ne } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { saveKeys } from "@/db/schema/save-keys";
import { type Account, type Taken, toPaise, toRupees, total } from "@/lib/money/payments/account";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { addPayment, paymentInput } from "@/lib/money/payments/record-payment";
import { mayReverse, reverse } from "@/lib/money/payments/reverse-payment";
import type { SignedIn } from "@/lib/platform/access/actor";
import { dayInput, moneyInput, orEmpty } from "@/lib/platform/access/inputs";
import { keyInput, recordOnce } from "@/lib/platform/access/once";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { addDays, type Day, formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import type { PaymentRefusalDetail } from "./job";

// Each payment has a key of its own, under which only its id is kept. One that is changed after a try gets a new key
// and names the old ones, so every request means the same however often, and in whatever order, it arrives.

const OPERATION = "phonePayment";
const LATEST_DAYS = 7;

export const entryInput = paymentInput.pick({ method: true, reference: true }).extend({
  ...keyInput.shape,
  /** Empty or 0 adds nothing. */
  amount: orEmpty(moneyInput.refine((amount) => Number(amount) >= 0, "The amount cannot be negative")),
  /** When it was typed, by the phone's clock. */
  day: orEmpty(dayInput).catch(null).default(null),
  replaces: z.array(keyInput.shape.key).max(200).default([]),
  /** He has been told of a payment like it, and says that this is another. */
  isAnother: z.boolean().default(false),
});

type Entry = z.output<typeof entryInput>;
type Visit = { db: Db; actor: SignedIn; callId: number };

function refusal(message: string, detail: PaymentRefusalDetail): Refusal {
  return new Refusal("conflict", message, { detail });
}

async function readAccount({ db, callId }: Visit): Promise<Account> {
  const [account] = await readAccounts(db, [callId]);
  if (!account) throw new Error("A locked call has gone");
  return account;
}

/** Using up a key that has not arrived keeps a slow request from adding its payment afterwards. */
async function withdraw(visit: Visit, { key, replaces }: Entry): Promise<void> {
  const { db, actor } = visit;
  for (const earlier of replaces) {
    const save = { actor, operation: OPERATION, key: earlier, input: null };
    const { data: id } = await recordOnce<number | null>(db, save, async () => null);
    if (id === null) continue;
    const account = await readAccount(visit);
    const payment = account.payments.find((each) => each.id === id);
    if (!payment || payment.amount === 0) continue;
    if (payment.amount !== payment.firstAmount || !mayReverse(actor, account, payment)) {
      const kept = `${formatRupees(toRupees(payment.amount))} (${METHOD_NAMES[payment.method]})`;
      const message = `Your earlier try did arrive. The office has ${kept}, and only they can change it now.`;
      throw refusal(message, { reason: "paymentStands", key });
    }
    await reverse(db, actor, id, undefined);
  }
}

/** The office may have entered it as a payment, or by raising the job's total. He may also have typed that total. */
function likeness(others: Taken[], amount: Money, reference: string | null): string | null {
  const paise = toPaise(amount);
  if (reference && others.some((other) => other.reference?.toLowerCase() === reference.toLowerCase())) {
    return `This job already has a payment with the reference ${reference}.`;
  }
  const like = others.findLast((other) => [other.amount, other.amount - other.firstAmount].includes(paise));
  if (like?.amount === paise)
    return `This job already has ${formatRupees(amount)} of ${formatDay(like.day)}.`;
  return like || total(others) === paise ? `This job already has ${formatRupees(amount)}.` : null;
}

/** Money taken with no signal counts on the day that it was taken, unless the phone's clock seems wrong. */
function dayTaken(day: Day | null): Day | null {
  return day && day <= today() && day >= addDays(today(), -LATEST_DAYS) ? day : null;
}

/** `sentWith` are the payments of the same save, which are plainly other payments. */
async function take(visit: Visit, entry: Entry, sentWith: (number | null)[]): Promise<number | null> {
  const { db, actor, callId } = visit;
  const { key, amount, method, reference } = entry;
  if (amount === null || Number(amount) === 0) return null;
  const save = { actor, operation: OPERATION, key, input: [callId, amount, method, reference] };
  const { data, differs } = await recordOnce<number | null>(db, save, async () => {
    const { payments } = await readAccount(visit);
    const others = payments.filter((other) => other.amount > 0 && !sentWith.includes(other.id));
    const like = !entry.isAnother && likeness(others, amount, reference);
    if (like) throw refusal(`${like} You are adding another payment.`, { reason: "paymentAlike", key });
    const payment = { callId, amount, method, reference, engineerId: null, day: dayTaken(entry.day) };
    return (await addPayment(db, actor, payment)).id;
  });
  if (differs) {
    throw refusal("This payment was already sent with other details.", { reason: "paymentStands", key });
  }
  return data;
}

/** For a call that this transaction has locked. */
export async function takePayments(visit: Visit, entries: Entry[]): Promise<void> {
  for (const entry of entries) await withdraw(visit, entry);
  const ids: (number | null)[] = [];
  for (const entry of entries) ids.push(await take(visit, entry, ids));
}

/** Taking back what is already taken back is a second tap, or a resend. */
export async function takeBack(visit: Visit, { id, amount }: { id: number; amount: Money }): Promise<void> {
  const { db, actor } = visit;
  const account = await readAccount(visit);
  const payment = account.payments.find((each) => each.id === id && each.engineerId === actor.id);
  if (!payment) throw new Refusal("notFound", "You have no such payment on this job");
  if (payment.amount === 0) return;
  if (!mayReverse(actor, account, payment)) {
    throw new Refusal("forbidden", "Only the office can change this payment now");
  }
  await reverse(db, actor, id, amount);
}

/** Whether an earlier try recorded these very payments. */
export async function haveArrived(db: Db, { role, id }: SignedIn, entries: Entry[]): Promise<boolean> {
  const keys = entries.map(({ key }) => key);
  const recorded = and(
    eq(saveKeys.actor, `${role}:${id}`),
    eq(saveKeys.operation, OPERATION),
    inArray(saveKeys.key, keys),
    ne(saveKeys.answer, JSON.stringify({ data: null })),
  );
  return keys.length > 0 && (await db.$count(saveKeys, recorded)) === keys.length;
}
