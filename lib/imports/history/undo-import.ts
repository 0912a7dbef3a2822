import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { imports } from "@/db/schema/imports";
import { byId } from "@/lib/access/inputs";
import { actAs, command, query } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { ALL_FIELDS, columnName, isWritable } from "@/lib/calls/fields";
import { removeUnusedCustomers } from "@/lib/customers/change-customer";
import { MASTER_TABLES } from "@/lib/masters/tables";
import { type PastImport, planUndo, type UnusedMaster } from "./plan-undo";
import type { UndoReport } from "./undo-report";

async function findImport(db: Db, id: number): Promise<PastImport & { undoReport: UndoReport | null }> {
  const [found] = await db
    .select({ id: imports.id, createdMasterIds: imports.createdMasterIds, undoReport: imports.undoReport })
    .from(imports)
    .where(and(eq(imports.id, id), isNotNull(imports.committedAt)));
  if (!found) throw new Refusal("notFound", "There is no such import.");
  return { ...found, undoReport: found.undoReport as UndoReport | null };
}

/** Waits for saves under way, so that their history is seen, and keeps later ones out until the end. */
async function lockCalls(db: Db, id: number): Promise<void> {
  await db.execute(sql`
    select count(*) from (
      select from calls
      where id in (select unnest(created_call_ids || updated_call_ids) from imports where id = ${id})
      order by id for update
    ) locked`);
}

async function restoreCalls(db: Db): Promise<void> {
  const names = ALL_FIELDS.filter(isWritable).map((field) => sql.identifier(columnName(field)));
  const columns = sql.join(names, sql`, `);
  await db.execute(sql`
    update calls set (${columns}) = (select ${columns} from jsonb_populate_record(calls, earlier))
    from undo_plan where undo_plan.id = calls.id and outcome = 'restore'`);
}

async function removeMasters(db: Db, masters: UnusedMaster[]): Promise<void> {
  for (const kind of new Set(masters.map((master) => master.kind))) {
    const ids = JSON.stringify(masters.filter((master) => master.kind === kind).map(({ id }) => id));
    await db.execute(sql`
      delete from ${MASTER_TABLES[kind].table}
      where id in (select json_array_elements_text(${ids}::text::json)::integer)`);
  }
}

/** What an undo would do now, or what it did. */
export const previewUndo = query({
  roles: ["admin"],
  input: byId,
  run: ({ db, input }): Promise<UndoReport> =>
    db.transaction(async (tx) => {
      const past = await findImport(tx, input.id);
      return past.undoReport ?? (await planUndo(tx, past)).report;
    }),
});

/** Takes an import back. Asked again, it changes nothing and gives the same report. */
export const undoImport = command({
  roles: ["admin"],
  input: byId,
  async run({ db, actor, input: { id } }): Promise<UndoReport> {
    await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.import'))`);
    const past = await findImport(db, id);
    if (past.undoReport) return past.undoReport;

    await actAs(db, actor, `undo:${id}`);
    await lockCalls(db, id);
    const { report, masters } = await planUndo(db, past);
    await restoreCalls(db);
    await db.execute(sql`delete from calls where id in (select id from undo_plan where outcome = 'remove')`);
    await removeUnusedCustomers(db, id);
    await removeMasters(db, masters);
    await db
      .update(imports)
      .set({ undoneAt: sql`now()`, undoReport: { ...report, undoneBy: actor.name } })
      .where(eq(imports.id, id));
    return { ...report, undoneBy: actor.name };
  },
});
