import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { LISTING_COLUMNS, referringColumns, storedName } from "@/lib/directory/masters/references";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import type { CreatableMaster } from "../report";

export type UnusedMaster = { kind: CreatableMaster; id: number; name: string };

/** A foreign key looks for the calls of each deleted master, and would plan that afresh or read the whole table. */
const PLAN_ONCE_BY_INDEX = [
  "discard plans",
  "set local enable_seqscan to off",
  "set local plan_cache_mode to force_generic_plan",
];

type MasterIds = Record<string, number[]>;

const byKind = (masterIds: MasterIds): [CreatableMaster, number[]][] =>
  Object.entries(masterIds).filter(([, ids]) => ids.length > 0) as [CreatableMaster, number[]][];

/** Those that nothing refers to once `undo_plan` is carried out. One that was renamed or merged into stays. */
export async function findUnusedMasters(db: Db, masterIds: MasterIds): Promise<UnusedMaster[]> {
  const unused: UnusedMaster[] = [];
  for (const [kind, ids] of byKind(masterIds)) {
    const { table, callColumn } = MASTER_TABLES[kind];
    const name = storedName(callColumn);
    const otherUses = referringColumns(kind)
      .filter((column) => column !== callColumn)
      .map((column) => sql`except select ${sql.identifier(storedName(column))} from ${column.table}`);
    const listing = LISTING_COLUMNS[kind];
    if (listing) otherUses.push(sql`except select unnest(${listing}) from ${listing.table}`);
    const rows = await queryRows<{ id: number; name: string }>(
      db,
      sql`select id, name from ${table} where former_names = '{}' and id in (
        select unnest(${idArray(ids)})
        except
        select distinct coalesce(case when outcome = 'restore' then (earlier ->> ${name}::text)::integer end, ${sql.identifier(name)})
        from calls left join undo_plan using (id)
        where ${callColumn} = any (${idArray(ids)}) and outcome is distinct from 'remove'
        ${sql.join(otherUses, sql` `)}
      ) order by name`,
    );
    unused.push(...rows.map((row) => ({ kind, ...row })));
  }
  return unused;
}

/** A master that a save is using at this moment stays. A later save waits, and is then told to choose another. */
export async function removeUnusedMasters(db: Db, masterIds: MasterIds): Promise<UnusedMaster[]> {
  const removed: UnusedMaster[] = [];
  for (const [kind, ids] of byKind(masterIds)) {
    const { table } = MASTER_TABLES[kind];
    const free = await queryRows<{ id: number }>(
      db,
      sql`select id from ${table} where id = any (${idArray(ids)}) for update skip locked`,
    );
    const unused = await findUnusedMasters(db, { [kind]: free.map(({ id }) => id) });
    for (const step of PLAN_ONCE_BY_INDEX) await db.execute(step);
    await db.execute(sql`delete from ${table} where id = any (${idArray(unused.map(({ id }) => id))})`);
    removed.push(...unused);
  }
  return removed;
}
