import { type SQL, sql } from "drizzle-orm";
import { type Db, queryJson } from "@/db/connection";
import { idArray } from "@/db/ids";
import { instantSql } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import type { Card } from "./card";
import { STATE, takesAPlace, WAITS_FOR_PART, WITH_LATEST_VISIT } from "./state";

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

export type Backlog = { unplanned: Card[]; unplannedCount: number; waitingForPart: number };

/**
 * One pass over the open calls. Unplanned is not waiting for a part, and with no visit to come that has both an engineer
 * and a day. The first `limit` come as cards: the soonest due first, then the oldest.
 */
export async function readBacklog(db: Db, today: Day, limit: number): Promise<Backlog> {
  const order = sql`order by calls.due_at, calls.call_date, calls.id`;
  const [found] = await queryJson<Omit<Backlog, "unplanned"> & { ids: number[] }>(
    db,
    sql`with open as materialized (
      select id, due_at, call_date, ${WAITS_FOR_PART} as waits, id in (
        select call_id from visits where day >= ${today}::text::date and outcome is null and engineer_id is not null
      ) as booked
      from calls where deleted_at is null and not closed
    )
    select count(*) filter (where not waits and not booked) as "unplannedCount", count(*) filter (where waits) as "waitingForPart",
      array(select id from open calls where not waits and not booked ${order} limit ${limit}) as ids
    from open`,
  );
  const { ids = [], unplannedCount = 0, waitingForPart = 0 } = found ?? {};
  const unplanned = await selectCards(
    db,
    sql`${WITH_LATEST_VISIT} where calls.id = any (${idArray(ids)}) ${order}`,
  );
  return { unplanned, unplannedCount, waitingForPart };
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
