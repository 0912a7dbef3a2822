import { eq } from "drizzle-orm";
import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput } from "@/lib/platform/access/inputs";
import { actAs, command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type CallUse, MASTER_KINDS, whyNeeded } from "./master";
import { keepFormerNames } from "./names";
import { findMaster, lockMasterLists } from "./records";
import { countCallUse, describeReferences, moveReferences } from "./references";
import { MASTER_TABLES } from "./tables";

// Both lock the value that goes. A save that has already chosen it finishes first and is counted or moved;
// a later one waits, and is then told to choose another.

const oneMaster = byId.extend({ kind: z.enum(MASTER_KINDS) });

export const deleteMaster = command({
  roles: ADMIN,
  input: oneMaster,
  async run({ db, input: { kind, id } }): Promise<void> {
    await lockMasterLists(db);
    const master = await findMaster(db, kind, id, "update");
    const references = await describeReferences(db, kind, id);
    const reason =
      references.length > 0 ? `${master.name} is on ${references.join(" and ")}` : whyNeeded(master);
    if (reason) {
      const advice = master.active
        ? "Disable it instead to hide it from the dropdowns."
        : "It is already disabled.";
      throw new Refusal("conflict", `${reason}, so it cannot be deleted. ${advice}`);
    }
    const { table } = MASTER_TABLES[kind];
    await db.delete(table).where(eq(table.id, id));
  },
});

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
    await actAs(db, actor, "merge");
    await moveReferences(db, kind, id, intoId);
    const { table } = MASTER_TABLES[kind];
    await db.delete(table).where(eq(table.id, id));
    await keepFormerNames(db, kind, target, [source.name, ...source.formerNames]);
    return moved;
  },
});
