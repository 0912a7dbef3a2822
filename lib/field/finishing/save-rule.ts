import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { finishingRules } from "@/db/schema/phones";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { lockRules } from "./join-rules";
import { readRules } from "./list-rules";
import { REQUIREMENTS } from "./requirement";
import type { FinishingRule } from "./rule";

const tick = z.boolean("Must be true or false").optional();
export const ticksInput = z.object({ serial: tick, photo: tick, code: tick, signature: tick });

const anyOrId = orEmpty(idInput).default(null);

export type AddedRule = { rule: FinishingRule; isNew: boolean };

async function readRule(db: Db, id: number): Promise<FinishingRule> {
  const [rule] = await readRules(db, eq(finishingRules.id, id));
  if (rule) return rule;
  throw new Refusal("notFound", "This rule has been removed, or joined with another by a merge.");
}

/** Waits for a merge of the value. Doing so while holding the rules' lock would deadlock with it. */
async function holdMaster(db: Db, kind: "brand" | "serviceType", id: number | null): Promise<void> {
  if (id === null) return;
  const { table } = MASTER_TABLES[kind];
  const [found] = await db.select({ id: table.id }).from(table).where(eq(table.id, id)).for("key share");
  const noun = kind === "brand" ? "brand" : "service type";
  if (!found) throw Refusal.onField("invalid", `${kind}Id`, `This ${noun} does not exist. Choose another.`);
}

/** If the brand and service type have a rule already, it gains these ticks and loses none. */
export const addFinishingRule = command({
  roles: ADMIN,
  keyedAs: "addFinishingRule",
  input: ticksInput
    .extend({ brandId: anyOrId, serviceTypeId: anyOrId })
    .refine((ticks) => REQUIREMENTS.some((name) => ticks[name]), "Choose at least one thing to require"),
  async run({ db, input: { brandId, serviceTypeId, ...ticks } }): Promise<AddedRule> {
    await holdMaster(db, "brand", brandId);
    await holdMaster(db, "serviceType", serviceTypeId);
    await lockRules(db);
    const ticked = Object.fromEntries(REQUIREMENTS.filter((name) => ticks[name]).map((name) => [name, true]));
    const [known] = await db
      .update(finishingRules)
      .set(ticked)
      .where(sql`${finishingRules.brandId} is not distinct from ${brandId}
        and ${finishingRules.serviceTypeId} is not distinct from ${serviceTypeId}`)
      .returning();
    if (known) return { rule: await readRule(db, known.id), isNew: false };
    const unticked = { serial: false, photo: false, code: false, signature: false };
    const [added] = await db
      .insert(finishingRules)
      .values({ brandId, serviceTypeId, ...unticked, ...ticked })
      .returning();
    return { rule: await readRule(db, added?.id ?? 0), isNew: true };
  },
});

/** Sets only the ticks that are given, so that a colleague's change to another survives. */
export const changeFinishingRule = command({
  roles: ADMIN,
  input: ticksInput.extend(byId.shape),
  async run({ db, input: { id, ...ticks } }): Promise<FinishingRule> {
    if (REQUIREMENTS.some((name) => ticks[name] !== undefined))
      await db.update(finishingRules).set(ticks).where(eq(finishingRules.id, id));
    return readRule(db, id);
  },
});

export const removeFinishingRule = command({
  roles: ADMIN,
  input: byId,
  async run({ db, input: { id } }): Promise<{ removed: boolean }> {
    const gone = await db.delete(finishingRules).where(eq(finishingRules.id, id)).returning();
    return { removed: gone.length > 0 };
  },
});
