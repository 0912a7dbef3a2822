import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { rates } from "@/db/schema/rates";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { ADMIN } from "@/lib/platform/access/actor";
import { byId, idInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { rateInput } from "./inputs";
import { RateBook, scopeKey } from "./precedence";
import { type NamedRate, type NewRate, RATE_LABELS, SCOPE_KINDS, type Scope, without } from "./rate";
import { lockRates, NOT_REMOVED, readNamedRates, readRates } from "./read-rates";
import { rateJudge, storeRates } from "./store-rates";

async function findRate(db: Db, id: number): Promise<NamedRate> {
  const [rate] = await readNamedRates(db, eq(rates.id, id));
  if (!rate) throw new Refusal("notFound", "There is no such rate.");
  return rate;
}

/** The share lock holds off a delete or a merge until the rate is there to be counted or moved. */
async function holdMasters(db: Db, scope: Scope): Promise<void> {
  for (const kind of SCOPE_KINDS) {
    const id = scope[`${kind}Id`];
    if (id === null) continue;
    const { table } = MASTER_TABLES[kind];
    const found = await db.select({ id: table.id }).from(table).where(eq(table.id, id)).for("key share");
    if (found.length === 0)
      throw Refusal.onField(
        "invalid",
        `${kind}Id`,
        `This ${RATE_LABELS[kind]} does not exist. Choose another.`,
      );
  }
}

/** A later start replaces every tier of an incentive, so changing one of them carries the others along. */
async function otherTiers(db: Db, changedId: number, next: NewRate): Promise<NewRate[]> {
  const changed = await findRate(db, changedId);
  if (changed.incentive === null || next.incentive === null || scopeKey(changed) !== scopeKey(next))
    return [];
  const book = new RateBook(await readRates(db, NOT_REMOVED));
  return book
    .tiers(scopeKey(next), next.from)
    .filter(
      ({ from, withinDays }) =>
        from < next.from && ![changed.withinDays, next.withinDays].includes(withinDays),
    )
    .map((tier) => ({ ...without(tier, ["serviceCharge", "commission"]), from: next.from }));
}

export type SavedRate = { rate: NamedRate; isNew: boolean };

/** Adds nothing if the rates already say the same. No call is repriced. */
export const addRate = command({
  roles: ADMIN,
  duty: "accounts",
  keyedAs: "addRate",
  input: rateInput.safeExtend({ changesId: idInput.optional() }),
  async run({ db, actor, input: { changesId, ...rate } }): Promise<SavedRate> {
    await holdMasters(db, rate);
    await lockRates(db);
    const { twin } = (await rateJudge(db, [rate]))(rate);
    if (twin) return { rate: await findRate(db, twin.id), isNew: false };
    const carried = changesId ? await otherTiers(db, changesId, rate) : [];
    const [id = 0] = await storeRates(db, actor, [rate, ...carried]);
    return { rate: await findRate(db, id), isNew: true };
  },
});

/** For a mistake. The row stays, because the calls that it priced still name it. */
export const removeRate = command({
  roles: ADMIN,
  duty: "accounts",
  input: byId,
  async run({ db, actor, input: { id } }): Promise<NamedRate> {
    await lockRates(db);
    await db
      .update(rates)
      .set({ removedAt: sql`now()`, removedBy: actor.name })
      .where(and(eq(rates.id, id), NOT_REMOVED));
    return findRate(db, id);
  },
});
