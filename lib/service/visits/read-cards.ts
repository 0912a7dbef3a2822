import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { instantSql } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import type { Card } from "./card";
import { isUnplanned, STATE, takesAPlace, WAITS_FOR_PART, WITH_LATEST_VISIT } from "./state";

const instant = (column: string): SQL => sql.raw(instantSql(column));

const COLUMNS = sql`
  calls.id as "callId",
  left(md5(row(v.id, calls.engineer_id, calls.visit_date, v.slot, ${STATE}, calls.job_status_id, calls.pincode,
    calls.route, calls.product_id, calls.brand_id, extract(epoch from calls.due_at))::text), 10) as stamp,
  calls.call_number as "callNumber", calls.customer_name as "customerName", calls.contact_number as "contactNumber",
  left(calls.address, 120) as address, calls.pincode, calls.route,
  calls.product_id as "productId", calls.brand_id as "brandId",
  calls.call_date as "callDate", ${instant("calls.due_at")} as "dueAt", calls.closed, ${WAITS_FOR_PART} as "waitsForPart",
  exists (select from part_lines where call_id = calls.id and state in ('received', 'issued')) as "hasParts",
  (select kind from customer_asks where call_id = calls.id and state = 'waiting') as ask,
  v.id as "visitId",
  v.outcome is null or not exists (select from visits later where later.call_id = calls.id and later.id > v.id) as latest,
  v.engineer_id as "engineerId", v.day, v.slot, ${STATE} as state,
  ${instant("(case when v.outcome is not null or calls.closed then v.ended_at else coalesce(v.reached_at, v.on_the_way_at) end)")} as since,
  coalesce(calls.engineer_id, (
    select engineer_id from visits went where went.call_id = calls.id and went.outcome <> 'moved'
    order by went.id desc limit 1)) as "returnsTo"`;

const selectCards = (db: Db, rest: SQL): Promise<Card[]> =>
  queryJson(db, sql`select ${COLUMNS} from ${rest}`);

/** The soonest due first, then the oldest. */
export function readUnplanned(db: Db, today: Day, limit: number): Promise<Card[]> {
  return selectCards(
    db,
    sql`${WITH_LATEST_VISIT} where calls.id in (
      select calls.id from calls left join visits v on v.call_id = calls.id and v.outcome is null
      where ${isUnplanned(today)} order by calls.due_at, calls.call_date, calls.id limit ${limit})
    order by calls.due_at, calls.call_date, calls.id`,
  );
}

export async function countUnplanned(db: Db, today: Day): Promise<number> {
  const [row] = await queryRows<{ count: number }>(
    db,
    sql`select count(*)::int as count from calls left join visits v on v.call_id = calls.id and v.outcome is null
      where ${isUnplanned(today)}`,
  );
  return row?.count ?? 0;
}

/** The visits that take up places on these days. */
export function readBooked(db: Db, today: Day, from: Day, to: Day): Promise<Card[]> {
  return selectCards(
    db,
    sql`visits v join calls on calls.id = v.call_id
      where v.day between ${from}::text::date and ${to}::text::date and ${takesAPlace(today)} order by v.id`,
  );
}

/** Each call with its latest visit. Calls in the bin are left out. */
export function readCards(db: Db, callIds: number[]): Promise<Card[]> {
  return selectCards(
    db,
    sql`${WITH_LATEST_VISIT} where calls.id = any (${idArray(callIds)}) and calls.deleted_at is null
      order by calls.id`,
  );
}
