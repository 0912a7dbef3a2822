import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { isPaymentBooked, isPayoutBooked } from "@/lib/money/billing/booked";
import { readLock } from "@/lib/money/billing/month-locks";
import { withOwner } from "@/lib/money/payments/owner-sql";
import type { Day } from "@/lib/values/day";
import { monthOf } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";

const MOST_NAMED = 5;

/** `on` is a call, a contract, a brand's invoice or a payout file. An undone file has no amount. */
export type LateEntry = { what: string; amount: Money | null; on: string; day: Day };

/** `entries` are the latest few of `count`. */
export type LateMoney = { month: string; lockedOn: Day | null; count: number; entries: LateEntry[] };

const date = (day: Day | null): SQL => sql`${day}::text::date`;

/** What was entered for a locked month since its lock. An erased payment leaves no row. */
export async function readLateMoney(db: Db, month: string, startDay: Day): Promise<LateMoney> {
  const { day: lockedOn } = await readLock(db, month);
  const { from, to } = monthOf(`${month}-01`);
  const inMonth = sql`day between ${date(from)} and ${date(to)}`;
  const rows = await queryJson<LateEntry & { count: number }>(
    db,
    sql`with booked as (
      select p.*, coalesce(owner.number, owner.customer) as name from payments p ${withOwner("p")}
      where ${inMonth} and ${isPaymentBooked(date(startDay), date(to))}
    )
    select what, amount::text, name as "on", day, count(*) over () as count from (
      select case kind when 'entered' then 'Payment' else initcap(kind) end as what, amount, name, day, created_at from booked
      union all
      select case verdict when 'refused' then 'Payment not received' else 'Payment no longer marked as not received' end,
        checked.amount, name, day, checked.created_at
      from payment_checks checked join booked on booked.id = payment_id
      where (verdict = 'refused') <> coalesce((select verdict = 'refused' from payment_checks
        where payment_id = booked.id and id < checked.id order by id desc limit 1), false)
      union all
      select case when reverses_id is null then 'Receipt' else 'Reversal' end, amount + tds,
        (select number from invoices where id = invoice_id), day, created_at from brand_receipts where ${inMonth}
      union all
      select 'Payout file undone', null, file_name, day, undone_at from brand_payouts payout
      where ${inMonth} and ${isPayoutBooked(date(startDay), date(to))}
    ) entry where created_at >= (select created_at from month_locks where month = ${month} order by id desc limit 1)
    order by created_at desc limit ${MOST_NAMED}`,
  );
  return {
    month,
    lockedOn,
    count: rows[0]?.count ?? 0,
    entries: rows.map(({ count: _, ...entry }) => entry),
  };
}
