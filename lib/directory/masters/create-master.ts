import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Master, NAME_ONLY_KINDS } from "./master";
import { claimName, isNameTaken, nameInput } from "./names";
import { outcomeByName, outcomeColumns } from "./outcome";
import { placePartPending } from "./part-pending";
import { findMaster } from "./records";
import { MASTER_TABLES } from "./tables";
import { outcomeInput } from "./update-master";
import { brandPaysByDefault } from "./warranty-names";

export const createMaster = command({
  roles: ADMIN,
  keyedAs: "createMaster",
  input: z.object({ kind: z.enum(NAME_ONLY_KINDS), name: nameInput, outcome: outcomeInput }),
  async run({ db, input: { kind, name, outcome } }): Promise<Master> {
    const { table } = MASTER_TABLES[kind];
    const [created] = await db
      .insert(table)
      .values({
        name,
        ...(kind === "jobStatus" && outcomeColumns(outcome ?? outcomeByName(name))),
        ...(kind === "warranty" && { brandPays: brandPaysByDefault(name) }),
      })
      .onConflictDoNothing()
      .returning({ id: table.id });
    if (!created || (await isNameTaken(db, kind, name, created.id)))
      throw Refusal.onField("conflict", "name", `${name} already exists`);
    await claimName(db, kind, name);
    if (kind === "jobStatus") await placePartPending(db);
    return findMaster(db, kind, created.id);
  },
});
