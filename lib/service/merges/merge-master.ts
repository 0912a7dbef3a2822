import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { type MasterKind, whyNeeded } from "@/lib/directory/masters/master";
import { keepFormerNames } from "@/lib/directory/masters/names";
import { placePartPending } from "@/lib/directory/masters/part-pending";
import { findMaster, lockMasterLists } from "@/lib/directory/masters/records";
import { referringColumns, storedName } from "@/lib/directory/masters/references";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { moveCoverage } from "@/lib/service/coverage/follow-merge";
import { announceMerge } from "./announce-merge";
import type { MergeReport } from "./merge-report";
import { mergeInput, reportMerge } from "./preview-merge";

async function moveReferences(
  db: Db,
  actor: Actor,
  kind: MasterKind,
  fromId: number,
  toId: number,
): Promise<void> {
  for (const column of referringColumns(kind)) {
    const where = eq(column, fromId);
    if (column.table === calls)
      await changeCalls(db, { actor, source: "merge" }, { set: { [column.name]: toId }, where });
    else
      await db.execute(
        sql`update ${column.table} set ${sql.identifier(storedName(column))} = ${toId} where ${where}`,
      );
  }
}

/** An undo finds a merged engineer by his id, and an import by his mobile, whoever else has his name. */
async function keepIdentity(db: Db, fromId: number, toId: number): Promise<void> {
  await db.execute(sql`
    update engineers set
      former_ids = engineers.former_ids || gone.former_ids || gone.id,
      former_phones = engineers.former_phones || gone.former_phones || gone.phone
    from engineers gone where gone.id = ${fromId} and engineers.id = ${toId}`);
}

const shownCount = z.int32().min(0);

/** Hands a value's calls and names to another, then deletes it. */
export const mergeMaster = command({
  roles: ADMIN,
  input: mergeInput.safeExtend({
    /** What the user was told would become of GD dates, which nothing can bring back. */
    shown: z.object({ gdDatesFilled: shownCount, gdDatesEmptied: shownCount }).optional(),
  }),
  lane: "long",
  async run({ db, actor, input: { shown, ...merge } }): Promise<MergeReport> {
    const { kind, id, intoId } = merge;
    await lockMasterLists(db);
    const source = await findMaster(db, kind, id, "update");
    const target = await findMaster(db, kind, intoId, "no key update");
    const need = whyNeeded(source);
    if (need)
      throw new Refusal("conflict", `${need}, so it must stay. Merge other statuses into it instead.`);

    const report = await reportMerge(db, merge);
    if (
      shown &&
      (report.gdDatesFilled > shown.gdDatesFilled || report.gdDatesEmptied > shown.gdDatesEmptied)
    ) {
      throw new Refusal(
        "conflict",
        "More GD dates would change than were shown, so nothing was merged. Check again.",
      );
    }
    await moveReferences(db, actor, kind, id, intoId);
    await moveCoverage(db, kind, id, intoId);
    if (kind === "engineer") await keepIdentity(db, id, intoId);
    const { table } = MASTER_TABLES[kind];
    await db.delete(table).where(eq(table.id, id));
    await keepFormerNames(db, kind, target, [source.name, ...source.formerNames]);
    if (source.meaning === "partPending") await placePartPending(db, intoId);
    await announceMerge(db, actor, { kind, fromId: id, intoId });
    return report;
  },
});
