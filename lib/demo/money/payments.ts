import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { updateAccounts } from "@/lib/money/payments/update-accounts";
import { SYSTEM } from "@/lib/platform/access/actor";
import { addDays, type Day } from "@/lib/values/day";

const LEDGER_DAYS = 7;

/**
 * Gives the generated amounts their rows. Older ones are as an imported register leaves them. The last week has advances
 * at the counter, UPI and hand-ins, which some engineers make the next morning. Today's money is still with the
 * engineers or waiting to be confirmed.
 */
export async function addDemoPayments(db: Db, today: Day): Promise<void> {
  const isRecent = sql`(gd_date >= ${addDays(today, -LEDGER_DAYS)})`;
  await db.execute(sql`
    insert into payments (call_id, kind, amount, method, engineer_id, at_counter, taken_by_name, day, reference, entered_by_name)
    select calls.id, case when ${isRecent} then 'payment' else 'entered' end, part.amount, part.method,
      case when not at_counter then engineer_id end, at_counter, taker, part.day,
      case when part.method = 'upi' then (401200000000 + calls.id * 7919::bigint)::text end, taker
    from calls join engineers on engineers.id = engineer_id, admins,
      lateral (select case when ${isRecent} and part_amount > 500 then 500 else 0 end as deposit) split,
      lateral (values
        (deposit, 'cash', true, admins.name, greatest(call_date, gd_date - 1)),
        (collected - deposit, case when ${isRecent} and calls.id % 4 = 0 then 'upi' else 'cash' end, false, engineers.name, gd_date)
      ) part (amount, method, at_counter, taker, day)
    where part.amount > 0 order by calls.id, at_counter desc`);
  await db.execute(sql`
    insert into payment_checks (payment_id, verdict, amount, by_name)
    select payments.id, 'confirmed', amount, admins.name from payments, admins where method = 'upi' and day < ${today}`);
  await db.execute(sql`
    insert into hand_ins (call_id, engineer_id, amount, method, day, taken_by_id, taken_by_name)
    select call_id, payments.engineer_id, amount - (collected - actual_amount),
      case when ${isRecent} then 'cash' else 'noted' end,
      case when ${isRecent} then day + (payments.engineer_id % 3 = 0)::integer end, admins.id, admins.name
    from payments join calls on calls.id = call_id, admins
    where method = 'cash' and not at_counter and day < ${today} and amount > collected - actual_amount
    order by day, call_id`);
  const open = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where collected is not null and (${isRecent} or actual_amount <> collected)`,
  );
  await updateAccounts(
    db,
    { actor: SYSTEM },
    open.map(({ id }) => id),
  );
}
