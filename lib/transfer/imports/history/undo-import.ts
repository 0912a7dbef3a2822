import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { imports } from "@/db/schema/imports";
import { removeUnusedCustomers } from "@/lib/care/profiles/change-customer";
import { lockMasterLists } from "@/lib/directory/masters/records";
import type { Actor } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls, eraseCalls } from "@/lib/service/calls/change/write-calls";
import { ALL_FIELDS, columnName, isWritable } from "@/lib/service/calls/fields";
import { forgetDump } from "../known/portal-rows";
import { whyNotUndo } from "./may-undo";
import { describeUndo, holdPlannedCalls, type PastImport, planUndo } from "./plan-undo";
import { type UndoReport, whyTooEarly } from "./undo-report";
import { findUnusedMasters, removeUnusedMasters } from "./unused-masters";

async function findImport(
  db: Db,
  actor: Actor,
  id: number,
): Promise<PastImport & { undoReport: UndoReport | null }> {
  const [found] = await db
    .select({
      id: imports.id,
      createdMasterIds: imports.createdMasterIds,
      undoReport: imports.undoReport,
      madeBy: { actorRole: imports.actorRole, actorId: imports.actorId, plan: imports.plan },
    })
    .from(imports)
    .where(and(eq(imports.id, id), isNotNull(imports.committedAt)));
  if (!found) throw new Refusal("notFound", "There is no such import.");
  const forbidden = !found.undoReport && whyNotUndo(actor, found.madeBy);
  if (forbidden) throw new Refusal("forbidden", forbidden);
  return { ...found, undoReport: found.undoReport as UndoReport | null };
}

async function restoreCalls(db: Db, author: Author): Promise<void> {
  const set = ALL_FIELDS.filter(isWritable).map((field) => [
    field,
    sql`restored.${sql.identifier(columnName(field))}`,
  ]);
  await changeCalls(db, author, {
    set: {
      ...Object.fromEntries(set),
      actualKind: sql`restored.actual_kind`,
      actualAmount: sql`restored.actual_amount`,
    },
    from: sql`undo_plan, jsonb_populate_record(calls, earlier) restored`,
    where: sql`undo_plan.id = calls.id and outcome = 'restore'`,
  });
}

/** What an undo would do now, or what it did. */
export const previewUndo = query({
  roles: ["admin"],
  duty: "imports",
  input: byId,
  lane: "long",
  run: ({ db, actor, input }): Promise<UndoReport> =>
    db.transaction(async (tx) => {
      const past = await findImport(tx, actor, input.id);
      if (past.undoReport) return past.undoReport;
      await planUndo(tx, past.id);
      return describeUndo(tx, await findUnusedMasters(tx, past.createdMasterIds));
    }),
});

/** Takes an import back. Asked again, it changes nothing and gives the same report. */
export const undoImport = command({
  roles: ["admin"],
  duty: "imports",
  input: byId,
  lane: "long",
  async run({ db, actor, input: { id } }): Promise<UndoReport> {
    await lockMasterLists(db);
    const past = await findImport(db, actor, id);
    if (past.undoReport) return past.undoReport;

    const author: Author = { actor, source: "undo", importId: id };
    await planUndo(db, id);
    await holdPlannedCalls(db);
    await restoreCalls(db, author);
    await eraseCalls(db, author, sql`id in (select id from undo_plan where outcome = 'remove')`);
    await forgetDump(db, id);
    await removeUnusedCustomers(db, id);
    const report = await describeUndo(db, await removeUnusedMasters(db, past.createdMasterIds));
    const tooEarly = whyTooEarly(report);
    if (tooEarly) throw new Refusal("conflict", tooEarly);
    await db
      .update(imports)
      .set({ undoneAt: sql`now()`, undoReport: { ...report, undoneBy: actor.name } })
      .where(eq(imports.id, id));
    return { ...report, undoneBy: actor.name };
  },
});
