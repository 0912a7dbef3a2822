import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { type Claim, type StateTotal, TOLERANCE } from "./claim";
import { DUE_FROM_BRAND } from "./claimed";

export const START_DAYS = sql`(select brand_id, min(day) as day from claim_starts group by brand_id)`;

/** Joins `starts` to `calls`, for `EXCLUSION`. */
export const WITH_STARTS = sql`left join ${START_DAYS} starts on starts.brand_id = calls.brand_id`;

/** Null for a call whose charges are a debt of its brand. */
export const EXCLUSION = sql`case
  when calls.deleted_at is not null then 'inBin'
  when calls.gd_date is null then 'notFinished'
  when calls.warranty_id not in (select id from warranties where brand_pays) then 'customerPays'
  when starts.day is null then 'noStart'
  when calls.gd_date < starts.day then 'beforeStart' end`;

/**
 * `calls`, each with where its claim stands. This is the one place that compares a claim with its payouts.
 * `standing.unpaid` takes no account of `EXCLUSION`.
 */
export const STANDINGS = sql`calls
  cross join lateral (
    select coalesce(sum(paid), 0.00) as paid, coalesce(sum(deduction), 0.00) as deduction,
      coalesce(sum(tds), 0.00) as tds, count(*) as lines, count(*) filter (where verdict = 'paid') as paying,
      count(*) filter (where verdict = 'rejected') as rejections
    from brand_payout_lines where call_id = calls.id
  ) got
  cross join lateral (select coalesce(sum(amount), 0.00) as amount from claim_write_offs where call_id = calls.id) waived
  cross join lateral (
    select case when got.paying > 0 and abs(${DUE_FROM_BRAND} - got.paid) <= ${TOLERANCE}::numeric then 0.00
      else ${DUE_FROM_BRAND} - got.paid end as amount
  ) gap
  cross join lateral (
    select least(waived.amount, greatest(gap.amount, 0.00)) as written_off,
      greatest(gap.amount - waived.amount, 0.00) as unpaid,
      case
        when gap.amount < 0 then 'over'
        when gap.amount > 0 and waived.amount >= gap.amount then 'writtenOff'
        when got.rejections > 0 and got.paid <= 0 then 'rejected'
        when got.paying + got.rejections = 0 then 'missing'
        when gap.amount > 0 then 'short'
        else 'paid'
      end as state
  ) standing`;

const OWED = sql`case when ${EXCLUSION} is null then standing.unpaid else 0.00 end`;

/** Oldest first. */
export function selectClaims(db: Db, where: SQL, paging: SQL = sql``): Promise<Claim[]> {
  return queryRows<Claim>(
    db,
    sql`select calls.id, calls.call_number as "callNumber", calls.customer_name as "customerName",
      (select name from brands where id = calls.brand_id) as brand,
      (select name from products where id = calls.product_id) as product,
      calls.gd_date::text as "gdDate", standing.state, ${DUE_FROM_BRAND}::text as claimed, got.paid::text,
      standing.state = 'missing' and got.lines > 0 as "onHold",
      got.deduction::text, got.tds::text, standing.written_off::text as "writtenOff", (${OWED})::text as owed,
      (select string_agg(distinct nullif(reason, ''), '; ') from brand_payout_lines where call_id = calls.id) as reason,
      case when waived.amount > 0 then (
        select reason from claim_write_offs where call_id = calls.id and amount > 0 order by id desc limit 1
      ) end as "writeOffReason",
      ${EXCLUSION} as excluded
    from ${STANDINGS} ${WITH_STARTS}
    where calls.id = any (array(
      select calls.id from ${STANDINGS} ${WITH_STARTS} where ${where} order by calls.gd_date, calls.id ${paging}))
    order by calls.gd_date, calls.id`,
  );
}

export function totalByState(db: Db, where: SQL): Promise<StateTotal[]> {
  return queryRows<StateTotal>(
    db,
    sql`select standing.state, count(*)::integer as calls, sum(${DUE_FROM_BRAND})::text as claimed,
      sum(got.paid)::text as paid, sum(${OWED})::text as owed
    from ${STANDINGS} ${WITH_STARTS} where ${where} group by standing.state`,
  );
}
