import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { actAs } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";

const ROWS_WORTH_NEW_STATISTICS = 1000;

/** A ledger row for cash that was settled before Callbook, or its reversal. Nobody here took that cash. */
export const SETTLED_EARLIER = sql`(hand_ins.method = 'earlier' and hand_ins.taken_by_id is null)`;

/** What Actual Receive says was received, where the ledger says otherwise or nothing. */
export const PART_RECEIVED = sql`nullif(counted_as_received(calls.actual_receive, calls.collected), calls.handed_in)`;

/** In id order, as every change to several calls does. Read them after this, to see what the last holder did. */
export async function lockCalls(db: Db, callIds: number[]): Promise<void> {
  await db.execute(sql`
    select count(*) from (select from calls where id = any (${idArray(callIds)}) order by id for no key update) locked`);
}

/**
 * Adds a row for each call, engineer, amount and reversed row that `rows` gives. The ledger's trigger would write over
 * a part amount in Actual Receive, so that is put back: it is the register's own record, and a reversal needs it.
 */
export async function addEarlierRows(db: Db, author: Author, rows: SQL): Promise<void> {
  const { actor, ...source } = author;
  const parts = await queryRows<{ id: number; typed: string }>(
    db,
    sql`select calls.id, actual_receive as typed from (${rows}) added (call_id) join calls on calls.id = call_id
      where ${PART_RECEIVED} is not null`,
  );
  await actAs(db, actor, source);
  const [added] = await queryRows<{ count: number }>(
    db,
    sql`with added as (
      insert into hand_ins (call_id, engineer_id, amount, reverses_id, method, day, taken_by_name)
      select *, 'earlier', ${today()}::text::date, ${actor.name}::text from (${rows}) added order by 1 returning 1
    ) select count(*)::integer from added`,
  );
  if (parts.length > 0) {
    await changeCalls(db, author, {
      set: { actualReceive: sql`part.typed` },
      from: sql`json_to_recordset(${JSON.stringify(parts)}::text::json) as part (id integer, typed text)`,
      where: sql`calls.id = part.id`,
    });
  }
  // Erasing a call looks for its ledger rows, and would read them all if the planner believed the ledger empty.
  if ((added?.count ?? 0) >= ROWS_WORTH_NEW_STATISTICS) await db.execute(sql`analyze (skip_locked) hand_ins`);
}

/** Nobody owes these calls' cash any longer. It stays in its own day's collections, and is in no day's takings. */
export async function settleEarlier(db: Db, author: Author, callIds: number[]): Promise<void> {
  if (callIds.length === 0) return;
  await lockCalls(db, callIds);
  await addEarlierRows(
    db,
    author,
    sql`select id, collected_by_id, collected - coalesce(handed_in, 0), null::integer
      from calls where id in (select unnest(${idArray(callIds)})) and outstanding > 0`,
  );
}
