import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import type { imports } from "@/db/schema/imports";
import type { MasterKind } from "@/lib/directory/masters/master";
import { storedName } from "@/lib/directory/masters/references";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { BOOKKEEPING } from "@/lib/service/calls/change/source";
import { madeBy } from "@/lib/service/calls/history";
import { LISTED_ROWS } from "../report";
import type { KeptCall, UndoReport } from "./undo-report";
import type { UnusedMaster } from "./unused-masters";

export type PastImport = Pick<typeof imports.$inferSelect, "id" | "createdMasterIds">;

const MASTER_KINDS = Object.keys(MASTER_TABLES) as MasterKind[];

/**
 * A field's value before the import. A master that was merged meanwhile is found by the name it had, and an engineer,
 * whose name may be another's too, by his id.
 */
function earlierValue(): SQL {
  const masters = MASTER_KINDS.map((kind) => {
    const { table, callColumn } = MASTER_TABLES[kind];
    if (kind === "engineer") {
      return sql`when ${storedName(callColumn)} then (
        select m.id::text from ${table} m where (change ->> 'from')::integer = any (m.former_ids || m.id)
        order by m.id::text = change ->> 'from' desc limit 1)`;
    }
    return sql`when ${storedName(callColumn)} then coalesce(
      (select m.id::text from ${table} m where m.id = (change ->> 'from')::integer),
      (select m.id::text from ${table} m, unnest(m.former_names || m.name) spelling
        where name_key(spelling) = name_key(change ->> 'fromName')
        order by lower(spelling) = lower(change ->> 'fromName') desc, m.id limit 1))`;
  });
  return sql`case field ${sql.join(masters, sql` `)} else change ->> 'from' end`;
}

/** A call that goes back to its earlier status gives up what a merge of the imported status, or its rates, did to its dates. */
async function takeBackMergedDates(db: Db): Promise<void> {
  await db.execute(sql`
    update undo_plan set earlier = coalesce((
      select jsonb_object_agg(field, change ->> 'from' order by h.id desc)
      from call_history h, jsonb_each(h.changes) as changed (field, change)
      where h.call_id = undo_plan.id and h.id > merged_since and ${madeBy(["merge", "rates"])} and field in ('gd_date', 'tat')
    ), '{}') || earlier
    where outcome = 'restore' and merged_since is not null
      and (earlier ->> 'job_status_id')::integer <> (select job_status_id from calls where id = undo_plan.id)`);
}

/** Erasing a call would take its notes along. Putting old values back harms none. */
async function keepNotedCalls(db: Db): Promise<void> {
  await db.execute(sql`
    update undo_plan set outcome = 'noted', cause = by_name from notes
    where outcome = 'remove' and notes.call_id = undo_plan.id and withdrawn_at is null`);
}

/**
 * Fills the temporary table `undo_plan` with each surviving call that the import created or updated, and its
 * `outcome`: remove, restore, or a reason to keep it. `earlier` holds the values to restore, by column.
 */
export async function planUndo(db: Db, id: number): Promise<void> {
  await db.execute(sql`set local jit to off`);
  await db.execute(sql`
    create temporary table undo_plan (
      id integer, outcome text, cause text, earlier jsonb, last_seen bigint, merged_since bigint
    ) on commit drop`);
  await db.execute(sql`
    insert into undo_plan
    with this as (select * from imports where id = ${id}),
    touched as (
      select unnest(created_call_ids) as call_id, true as created from this
      union all select unnest(updated_call_ids), false from this
    ),
    -- One pass over each call's history. Imports, their undos and merges of masters are not edits.
    story as materialized (
      select call_id, bool_or(created) as created, max(h.id) as last_seen,
        min(h.id) filter (where source = 'import' and import_id = ${id}) as own,
        max(h.id) filter (where ${madeBy(["merge", "rates"])}) as last_merge,
        -- Cash marked as settled goes with an erased call, but an older amount put back would not match its ledger.
        max(h.id) filter (where not ${madeBy(BOOKKEEPING)} or (${madeBy(["settlement"])} and not created)) as last_edit
      from touched join call_history h using (call_id) group by call_id
    ),
    matches as materialized (
      select call_id, max(other.committed_at) > (select committed_at from this) as later,
        (array_agg(other.file_name order by other.committed_at desc))[1] as file_name
      from imports other, unnest(other.matched_call_ids || other.updated_call_ids) as call_id
      where other.id <> ${id} and other.undone_at is null
        -- An import that waited for its turn is dated from when it began to wait.
        and other.committed_at > (select committed_at - interval '1 day' from this)
      group by call_id
    ),
    judged as (
      select call_id, created, own, last_edit, last_merge, last_seen, file_name, last_edit > own as edited,
        file_name is not null and (created or later) as matched
      from story left join matches using (call_id)
    )
    select call_id,
      case
        when edited then 'edited'
        when matched then 'matched'
        when created then 'remove'
        when value_gone then 'valueGone'
        else 'restore'
      end,
      case when edited then (select actor_name from call_history where id = last_edit) when matched then file_name end,
      earlier, last_seen, case when last_merge > own then own end
    from judged, lateral (
      select jsonb_object_agg(field, value) as earlier, bool_or(was is not null and value is null) as value_gone
      from (
        select field, change ->> 'from' as was, ${earlierValue()} as value
        from call_history h, jsonb_each(h.changes) as changed (field, change)
        where not created and h.id = own
      ) fields
    ) restoration
    where own is not null`);
  await keepNotedCalls(db);
  await takeBackMergedDates(db);
  await db.execute(sql`analyze undo_plan`);
}

/** Locks only the calls that will change. One that was saved, binned or erased since the plan is left alone. */
export async function holdPlannedCalls(db: Db): Promise<void> {
  const changing = sql`outcome in ('remove', 'restore')`;
  await db.execute(sql`
    select count(*) from (
      select from calls where id = any (array(select id from undo_plan where ${changing})) order by id for update
    ) locked`);
  await db.execute(sql`delete from undo_plan where not exists (select from calls where id = undo_plan.id)`);
  await db.execute(sql`
    update undo_plan set outcome = 'edited', cause = h.actor_name from call_history h
    where ${changing} and h.call_id = undo_plan.id and h.id > last_seen`);
  await keepNotedCalls(db);
}

export async function describeUndo(db: Db, masters: UnusedMaster[]): Promise<UndoReport> {
  const [counts = { removed: 0, restored: 0, kept: 0 }] = await queryRows<UndoReport["counts"]>(
    db,
    sql`select count(*) filter (where outcome = 'remove')::integer as removed,
      count(*) filter (where outcome = 'restore')::integer as restored,
      count(*) filter (where outcome not in ('remove', 'restore'))::integer as kept
    from undo_plan`,
  );
  const kept = await queryRows<KeptCall>(
    db,
    sql`select id, call_number as "callNumber", customer_name as "customerName", deleted_at is not null as "inBin",
      outcome as reason, cause as "by"
    from undo_plan join calls using (id) where outcome not in ('remove', 'restore')
    order by outcome = 'matched', id limit ${LISTED_ROWS}`,
  );
  const removedMasters = masters.map(({ kind, name }) => ({ kind, name }));
  return { counts, removedMasters, kept };
}
