import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { oneMaster } from "@/lib/directory/masters/delete-master";
import { type CallUse, type MasterKind, whyNeeded } from "@/lib/directory/masters/master";
import { keepFormerNames } from "@/lib/directory/masters/names";
import { findMaster, lockMasterLists } from "@/lib/directory/masters/records";
import { countCallUse, referringColumns, storedName } from "@/lib/directory/masters/references";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { changeCalls } from "@/lib/service/calls/change/write-calls";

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

/** Hands a value's calls and names to another, then deletes it. Returns the calls moved. */
export const mergeMaster = command({
  roles: ADMIN,
  input: oneMaster
    .extend({ intoId: idInput })
    .refine(({ id, intoId }) => id !== intoId, "Choose another value to merge into"),
  lane: "long",
  async run({ db, actor, input: { kind, id, intoId } }): Promise<CallUse> {
    await lockMasterLists(db);
    const source = await findMaster(db, kind, id, "update");
    const target = await findMaster(db, kind, intoId, "no key update");
    const need = whyNeeded(source);
    if (need)
      throw new Refusal("conflict", `${need}, so it must stay. Merge other statuses into it instead.`);

    const moved = (await countCallUse(db, kind, [id]))(id);
    await moveReferences(db, actor, kind, id, intoId);
    const { table } = MASTER_TABLES[kind];
    await db.delete(table).where(eq(table.id, id));
    await keepFormerNames(db, kind, target, [source.name, ...source.formerNames]);
    return moved;
  },
});
