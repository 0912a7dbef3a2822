import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { imports } from "@/db/schema/imports";
import { removeUnusedCustomers } from "@/lib/care/profiles/change-customer";
import { byId } from "@/lib/platform/access/inputs";
import { actAs, command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { ALL_FIELDS, columnName, isWritable } from "@/lib/service/calls/fields";
import { describeUndo, holdPlannedCalls, type PastImport, planUndo } from "./plan-undo";
import type { UndoReport } from "./undo-report";
import { findUnusedMasters, removeUnusedMasters } from "./unused-masters";

async function findImport(db: Db, id: number): Promise<PastImport & { undoReport: UndoReport | null }> {
  const [found] = await db
    .select({ id: imports.id, createdMasterIds: imports.createdMasterIds, undoReport: imports.undoReport })
    .from(imports)
    .where(and(eq(imports.id, id), isNotNull(imports.committedAt)));
  if (!found) throw new Refusal("notFound", "There is no such import.");
  return { ...found, undoReport: found.undoReport as UndoReport | null };
}

async function restoreCalls(db: Db): Promise<void> {
  const names = ALL_FIELDS.filter(isWritable).map((field) => sql.identifier(columnName(field)));
  const columns = sql.join(names, sql`, `);
  await db.execute(sql`
    update calls set (${columns}) = (select ${columns} from jsonb_populate_record(calls, earlier))
    from undo_plan where undo_plan.id = calls.id and outcome = 'restore'`);
}

/** What an undo would do now, or what it did. */
export const previewUndo = query({
  roles: ["admin"],
  input: byId,
  lane: "long",
  run: ({ db, input }): Promise<UndoReport> =>
    db.transaction(async (tx) => {
      const past = await findImport(tx, input.id);
      if (past.undoReport) return past.undoReport;
      await planUndo(tx, past.id);
      return describeUndo(tx, await findUnusedMasters(tx, past.createdMasterIds));
    }),
});

/** Takes an import back. Asked again, it changes nothing and gives the same report. */
export const undoImport = command({
  roles: ["admin"],
  input: byId,
  lane: "long",
  async run({ db, actor, input: { id } }): Promise<UndoReport> {
    await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.import'))`);
    const past = await findImport(db, id);
    if (past.undoReport) return past.undoReport;

    await actAs(db, actor, `undo:${id}`);
    await planUndo(db, id);
    await holdPlannedCalls(db);
    await restoreCalls(db);
    await db.execute(sql`delete from calls where id in (select id from undo_plan where outcome = 'remove')`);
    await removeUnusedCustomers(db, id);
    const report = await describeUndo(db, await removeUnusedMasters(db, past.createdMasterIds));
    await db
      .update(imports)
      .set({ undoneAt: sql`now()`, undoReport: { ...report, undoneBy: actor.name } })
      .where(eq(imports.id, id));
    return { ...report, undoneBy: actor.name };
  },
});
