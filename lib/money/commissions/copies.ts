import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { callHistory } from "@/db/schema/call-history";
import { carriedCalls } from "@/db/schema/commissions";
import type { Actor } from "@/lib/platform/access/actor";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { commission } from "@/lib/service/calls/commission";
import type { MergeListener } from "@/lib/service/merges/announce-merge";
import { account, among, differences } from "./account";

/**
 * Makes each locked call's Commission Date and paid amount say what its own engineer has had, and notes which calls
 * leave something to carry forward. Returns the ids of the calls that it changed.
 */
export async function refreshCopies(db: Db, author: Author, ids: number[]): Promise<number[]> {
  const implied = sql`case when account.day is null then 0 else coalesce(${commission}, 0) end`;
  const changed = await changeCalls(db, author, {
    set: { commissionDate: sql`account.day`, commissionPaid: sql`nullif(account.paid, ${implied})` },
    from: account(sql`calls.engineer_id`),
    where: among(ids),
  });
  await db.execute(sql`delete from carried_calls where call_id in (select unnest(${idArray(ids)}))`);
  await db.execute(
    sql`insert into carried_calls select distinct call_id from (${differences(among(ids))}) d`,
  );
  return changed;
}

/** After a payout or a reversal. Every call gets a row of history, which is what keeps an import's undo off it. */
export async function afterLinesAdded(db: Db, actor: Actor, ids: number[]): Promise<void> {
  const changed = await refreshCopies(db, { actor, source: "commission" }, ids);
  await db.execute(sql`
    insert into ${callHistory} (call_id, action, actor_role, actor_id, actor_name, source)
    select id, 'updated', ${actor.role}, ${actor.id}::integer, ${actor.name}, 'commission'
    from (select unnest(${idArray(ids)}) except select unnest(${idArray(changed)})) unchanged (id)`);
}

/** One of the two may have been paid for a call that had gone to the other. */
export const followMergedEngineers: MergeListener = async (db, actor, { kind }) => {
  if (kind !== "engineer") return;
  const ids = (await db.select().from(carriedCalls)).map(({ callId }) => callId);
  if (ids.length === 0) return;
  await db.execute(sql`select from calls where ${among(ids)} order by id for no key update`);
  await refreshCopies(db, { actor, source: "merge" }, ids);
};
