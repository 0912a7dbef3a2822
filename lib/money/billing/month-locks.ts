import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { monthLocks } from "@/db/schema/billing";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { monthInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import { isPaymentBooked, isPayoutBooked, RECEIPT_COUNTS } from "./booked";
import { ACCOUNTS } from "./inputs";
import { lockBilling, needBilling } from "./read-billing";

export type MonthLock = { month: string; locked: boolean; day: Day | null; byName: string | null };

export const isLocked = (day: SQL): SQL =>
  sql`coalesce((select locked from month_locks where month = to_char(${day}, 'YYYY-MM') order by id desc limit 1), false)`;

export async function readLock(db: Db, month: string): Promise<MonthLock> {
  const [latest] = await db
    .select()
    .from(monthLocks)
    .where(eq(monthLocks.month, month))
    .orderBy(desc(monthLocks.id))
    .limit(1);
  return { month, locked: latest?.locked ?? false, day: latest?.day ?? null, byName: latest?.byName ?? null };
}

const LOCKED_MONTHS = sql`(select * from (select distinct on (month) * from month_locks order by month, id desc) latest where locked) locks`;

/** Changes with whatever changes a month's receipts. An id stands in for the amount of a row whose state is what matters. */
function moneyStampOf(month: SQL, startDay: Day): SQL {
  const first = sql`(${month} || '-01')::date`;
  const [start, last] = [sql`${startDay}::text::date`, sql`((${first} + interval '1 month')::date - 1)`];
  const isBooked = isPaymentBooked(start, last);
  return sql`(select count(*) || ' ' || sum(amount) from (
    select day, amount from payments where ${isBooked}
    union all select day, payments.id from payments join payment_checks checked on payment_id = payments.id
      where verdict = 'refused' and ${isBooked} and not exists (select from payment_checks where payment_id = payments.id and id > checked.id)
    union all select day, amount + tds from brand_receipts r where ${RECEIPT_COUNTS}
    union all select day, id from brand_payouts payout where undone_at is null and ${isPayoutBooked(start, last)}
  ) money where day between ${first} and ${last})`;
}

/** A lock cannot stop payments, since a phone's may arrive late. So the months that they have changed are pointed out. */
export async function readChangedMonths(db: Db, startDay: Day): Promise<string[]> {
  const changed = await queryRows<{ month: string }>(
    db,
    sql`select month from ${LOCKED_MONTHS} where money_stamp is distinct from ${moneyStampOf(sql`locks.month`, startDay)} order by month`,
  );
  return changed.map(({ month }) => month);
}

/** The first locked month from this day's on. */
export async function firstLockedFrom(db: Db, day: Day): Promise<string | undefined> {
  const locked = await queryRows<{ month: string }>(
    db,
    sql`select month from ${LOCKED_MONTHS} where month >= ${day.slice(0, 7)} order by month limit 1`,
  );
  return locked[0]?.month;
}

export async function setLock(db: Db, actor: Actor, month: string, locked: boolean): Promise<MonthLock> {
  await lockBilling(db);
  const { startDay } = await needBilling(db);
  if (locked && month >= today().slice(0, 7))
    throw new Refusal("conflict", "A month can be locked only after it has ended");
  const before = await readLock(db, month);
  if (before.locked !== locked || (await readChangedMonths(db, startDay)).includes(month)) {
    const moneyStamp = moneyStampOf(sql`${month}::text`, startDay);
    await db.insert(monthLocks).values({ month, locked, moneyStamp, day: today(), byName: actor.name });
  }
  return readLock(db, month);
}

/** Once its return is filed. Nothing dated in it can then be cancelled. Locking it again accepts its money as it now is. */
export const lockMonth = command({
  ...ACCOUNTS,
  input: z.object({ month: monthInput }),
  run: ({ db, actor, input }): Promise<MonthLock> => setLock(db, actor, input.month, true),
});

/** For a month that was locked by mistake. */
export const unlockMonth = command({
  roles: ADMIN,
  input: z.object({ month: monthInput }),
  run: ({ db, actor, input }): Promise<MonthLock> => setLock(db, actor, input.month, false),
});
