import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { coverages } from "@/db/schema/coverage";
import { engineers } from "@/db/schema/masters";
import { findMaster } from "@/lib/directory/masters/records";
import { STAFF } from "@/lib/platform/access/actor";
import { rawInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { combine } from "./combine";
import type { Coverage } from "./coverage";
import { byEngineer, coverageInput, listInput } from "./inputs";
import { type NamedCoverage, nameCoverage } from "./named";
import { holdMasters, readCatalogue, readCoverage, stampOf, storeCoverage, tidyCoverage } from "./store";
import { describeCoverage } from "./wording";

/** The `detail` of a refusal from a stale screen. With this stamp, the same write goes through. */
export type CoverageChanged = { reason: "coverageChanged"; stamp: string };

const stamped = byEngineer.extend({ stamp: rawInput().optional() });

/** A write that is already done passes, so that a lost reply is not taken for a colleague. */
async function checkStamp(
  db: Db,
  shown: string | undefined,
  saved: Coverage | null,
  wanted: Coverage | null,
): Promise<void> {
  const stamp = stampOf(saved);
  if (shown === undefined || stamp === shown || stamp === stampOf(wanted)) return;
  const change = saved
    ? `changed meanwhile to: ${describeCoverage(nameCoverage(saved, await readCatalogue(db)))}`
    : "removed meanwhile";
  const detail: CoverageChanged = { reason: "coverageChanged", stamp };
  const again = wanted
    ? "Save again to make your changes over it."
    : "Remove it again if it should still go.";
  throw new Refusal("conflict", `This coverage was ${change}. ${again}`, { detail });
}

/** Replaces the whole of an engineer's coverage or, given what was `shown`, the parts that differ from that. */
export const saveCoverage = command({
  roles: STAFF,
  input: stamped.extend({ ...coverageInput.shape, shown: coverageInput.optional() }),
  async run({ db, input }): Promise<NamedCoverage> {
    await holdMasters(db, [input]);
    await findMaster(db, "engineer", input.engineerId, "no key update");
    const saved = await readCoverage(db, input.engineerId);
    const { wanted, clashes } =
      input.shown && saved ? combine(input.shown, input, saved) : { wanted: input, clashes: true };
    if (clashes) await checkStamp(db, input.stamp, saved, wanted);
    return nameCoverage(await storeCoverage(db, input.engineerId, wanted), await readCatalogue(db));
  },
});

/** He is no longer planned. His leave and his booked visits stay. */
export const removeCoverage = command({
  roles: STAFF,
  input: stamped,
  async run({ db, input }): Promise<{ removed: boolean }> {
    await findMaster(db, "engineer", input.engineerId, "no key update");
    await checkStamp(db, input.stamp, await readCoverage(db, input.engineerId), null);
    const gone = await db.delete(coverages).where(eq(coverages.engineerId, input.engineerId)).returning();
    return { removed: gone.length > 0 };
  },
});

/** Saves an offer as it was shown, for those who are still active and without coverage, and returns their ids. */
export const adoptCoverage = command({
  roles: STAFF,
  input: z.object({ offers: listInput(byEngineer.extend({ coverage: coverageInput })) }),
  async run({ db, input: { offers } }): Promise<number[]> {
    await holdMasters(
      db,
      offers.map(({ coverage }) => coverage),
    );
    const offered = new Map(offers.map(({ engineerId, coverage }) => [engineerId, tidyCoverage(coverage)]));
    const present = await db
      .select({ id: engineers.id })
      .from(engineers)
      .where(and(engineers.active, inArray(engineers.id, [...offered.keys()])))
      .orderBy(engineers.id)
      .for("no key update");
    const rows = present.flatMap(({ id }) => {
      const coverage = offered.get(id);
      return coverage ? { engineerId: id, ...coverage } : [];
    });
    if (rows.length === 0) return [];
    const added = await db.insert(coverages).values(rows).onConflictDoNothing().returning();
    return added.map(({ engineerId }) => engineerId);
  },
});
