import { eq } from "drizzle-orm";
import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { labelOf, MASTER_KINDS, whyNeeded } from "./master";
import { placePartPending } from "./part-pending";
import { findMaster, lockMasterLists } from "./records";
import { describeReferences } from "./references";
import { MASTER_TABLES } from "./tables";

// A delete or a merge locks the value that goes. A save that has already chosen it finishes first and is counted
// or moved; a later one waits, and is then told to choose another.

export const deleteMaster = command({
  roles: ADMIN,
  input: byId.extend({ kind: z.enum(MASTER_KINDS) }),
  async run({ db, input: { kind, id } }): Promise<void> {
    await lockMasterLists(db);
    const master = await findMaster(db, kind, id, "update");
    const references = await describeReferences(db, kind, id);
    const reason =
      references.length > 0 ? `${labelOf(master)} is on ${references.join(" and ")}` : whyNeeded(master);
    if (reason) {
      const advice = master.active
        ? "Disable it instead to hide it from the dropdowns."
        : "It is already disabled.";
      throw new Refusal("conflict", `${reason}, so it cannot be deleted. ${advice}`);
    }
    const { table } = MASTER_TABLES[kind];
    await db.delete(table).where(eq(table.id, id));
    if (kind === "jobStatus") await placePartPending(db);
  },
});
