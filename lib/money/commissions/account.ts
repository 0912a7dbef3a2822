import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { commission, unpaidCommission } from "@/lib/service/calls/commission";

// An account is what one engineer has been paid for one call. It stays his wherever the call goes.

/** The line `l` is no reversal, and has not been reversed. */
export const STANDS = sql`(l.reverses_id is null
  and not exists (select from commission_lines r where r.reverses_id = l.id))`;

const ONLY_MOVES_A_DATE = sql`(l.commission = 0
  and exists (select from commission_lines p where p.call_id = l.call_id and p.payout_id is not null and p.id < l.id))`;

/** A join, because `= any` on the inner side of a loop walks the whole array for each row. */
export const among = (ids: number[]): SQL => sql`calls.id in (select unnest(${idArray(ids)}))`;

/**
 * Joins `account` to a row of `calls`. Its `day` is what Commission Date should say. Its `advance_left` is reckoned
 * over every engineer, so that a reassignment deducts nothing twice. A Commission Date says that a call was settled
 * elsewhere, advance and all.
 */
export function account(engineerId: SQL): SQL {
  return sql`lateral (
    select paid, has_lines, has_payout,
      case when paid <> 0 or not was_carried then day end as day,
      case when is_dated then 0
        when from_others = 0 then coalesce(calls.advance, 0) - from_him
        else greatest(coalesce(calls.advance, 0) - from_others, 0) - from_him end as advance_left
    from (
      select coalesce(sum(l.commission) filter (where his), 0) as paid,
        coalesce(sum(l.advance) filter (where his), 0) as from_him,
        coalesce(sum(l.advance) filter (where not his), 0) as from_others,
        bool_or(his) is true as has_lines,
        bool_or(his and l.payout_id is not null) is true as has_payout,
        bool_or(his and l.carried) is true as was_carried,
        bool_or(l.payout_id is null and not ${ONLY_MOVES_A_DATE}) is true as is_dated,
        (array_agg(l.day order by l.id desc)
          filter (where his and (l.payout_id is null or (l.commission <> 0 and not l.carried))))[1] as day
      from commission_lines l, lateral (select l.engineer_id is not distinct from ${engineerId} as his) whose
      where l.call_id = calls.id and ${STANDS}
    ) sums
  ) account`;
}

/**
 * The lines that would square the accounts of these calls, leaving out a raise, which is unpaid in its own period.
 * A call in the bin earns nothing, but one that only a date had marked paid takes that payment with it.
 */
export function differences(where: SQL): SQL {
  return sql`select * from (
    select calls.id as call_id, payee.engineer_id,
      case when own then coalesce(${commission}, 0) else 0 end - account.paid as commission,
      case when own then account.advance_left else 0 end as advance
    from calls,
      lateral (select distinct engineer_id from commission_lines where call_id = calls.id and engineer_id is not null) payee,
      lateral (select (calls.engineer_id = payee.engineer_id and calls.deleted_at is null) is true as own) whose,
      ${account(sql`payee.engineer_id`)}
    where ${where} and account.has_lines and (not own or ${unpaidCommission} is null)
      and (calls.deleted_at is null or account.has_payout)
  ) found where commission <> 0 or advance <> 0`;
}

export const IS_CARRIED = sql`calls.id = any (array(select call_id from carried_calls))`;

/** Payouts lock engineers first and then calls, each in id order, as a merge does. */
export async function lockEngineers(db: Db, ids: number[]): Promise<void> {
  await db.execute(sql`select from engineers where id = any (${idArray(ids)}) order by id for no key update`);
}
