import { eq, min, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { claimStarts } from "@/db/schema/claims";
import { findMaster } from "@/lib/directory/masters/records";
import { type Actor, ADMIN } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import type { Day } from "@/lib/values/day";
import { holdClaims, refreshUnpaid } from "./unpaid";

/** Without a brand, the earliest of all. */
export async function readStartDay(db: Db, brandId?: number): Promise<Day | null> {
  const [found] = await db
    .select({ day: min(claimStarts.day) })
    .from(claimStarts)
    .where(brandId ? eq(claimStarts.brandId, brandId) : undefined);
  return found?.day ?? null;
}

/** The caller holds the claims. */
export async function storeStartDay(db: Db, actor: Actor, brandId: number, day: Day | null): Promise<void> {
  const before = await readStartDay(db);
  await db.delete(claimStarts).where(eq(claimStarts.brandId, brandId));
  if (day) await db.insert(claimStarts).values({ brandId, day, setByName: actor.name });
  const after = await readStartDay(db);
  if (before === after) return;
  const [from, until] = [before ?? "infinity", after ?? "infinity"].sort();
  // Apart, so that the first can use the index, which leaves out the bin.
  for (const bin of [sql`is null`, sql`is not null`]) {
    await refreshUnpaid(
      db,
      sql`calls.deleted_at ${bin} and calls.gd_date >= ${from}::text::date and calls.gd_date < ${until}::text::date`,
    );
  }
}

/** An empty day stops counting the brand's claims. */
export const setClaimsStart = command({
  roles: ADMIN,
  duty: "accounts",
  input: z.object({ brandId: idInput, day: orEmpty(dayInput) }),
  lane: "long",
  async run({ db, actor, input: { brandId, day } }): Promise<void> {
    await holdClaims(db);
    await findMaster(db, "brand", brandId);
    await storeStartDay(db, actor, brandId, day);
  },
});
