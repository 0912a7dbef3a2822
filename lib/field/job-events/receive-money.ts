import { eq, sql } from "drizzle-orm";
import { payments } from "@/db/schema/payments";
import { jobEvents } from "@/db/schema/phones";
import { type Taken, toPaise, toRupees, total } from "@/lib/money/payments/account";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { addPayment } from "@/lib/money/payments/record-payment";
import { mayReverse, reverse } from "@/lib/money/payments/reverse-payment";
import type { Money } from "@/lib/values/money";
import type { PaymentDeed, TakeBackDeed } from "./job-event";
import { type Arrival, type Received, takenAway } from "./locked-job";

/** With no signal he may have phoned it in, whole, in parts or wrongly. What his list showed, his phone has asked him about. */
async function mayBeEntered({ db, call, event }: Arrival): Promise<boolean> {
  const unseen = sql`call_id = ${call.id} and extract(epoch from created_at) * 1000 > ${event.time.seen}::float8
    and amount > 0
    and not exists (select from job_events where payment_id = payments.id)
    and not exists (select from payments later where later.adjusts_id = payments.id and later.kind = 'reversal')`;
  return (await db.$count(payments, unseen)) > 0;
}

/** The money is his to hand in, whatever has become of the job. */
export async function receivePayment(arrival: Arrival, deed: PaymentDeed): Promise<Received> {
  const { db, engineer, call, day } = arrival;
  const { amount, method, reference } = deed;
  const reason = (await mayBeEntered(arrival)) ? "alike" : takenAway(arrival);
  const { id } = await addPayment(db, engineer, call, { amount, method, reference, day, engineerId: null });
  return { reason, paymentId: id };
}

export async function receiveTakeBack(arrival: Arrival, deed: TakeBackDeed): Promise<Received> {
  const { db, engineer, call, day } = arrival;
  const [{ id } = { id: deed.payment }] = await db
    .select({ id: jobEvents.paymentId })
    .from(jobEvents)
    .where(eq(jobEvents.key, String(deed.payment)));
  const [account] = await readAccounts(db, [call.id]);
  const payment = account?.payments.find((each) => each.id === id && each.engineerId === engineer.id);
  if (payment?.amount === 0) return {};
  if (!account || !payment || !mayReverse(engineer, account, payment, day)) return { reason: "stands" };
  await reverse(db, engineer, account, payment, deed.amount);
  return { reason: takenAway(arrival) };
}

/** An earlier try may have arrived, so only what the job lacks of his cash is added. */
export async function receiveTotal(arrival: Arrival, amount: Money): Promise<Received> {
  const { db, engineer, call } = arrival;
  const [account] = await readAccounts(db, [call.id]);
  const isHis = ({ engineerId }: Taken): boolean => engineerId === engineer.id;
  const missing = toPaise(amount) - total(account?.payments.filter(isHis) ?? []);
  if (missing <= 0) return missing === 0 ? {} : { reason: "stands" };
  const held: PaymentDeed = { kind: "payment", amount: toRupees(missing), method: "cash", reference: null };
  return { held, ...(await receivePayment(arrival, held)) };
}
