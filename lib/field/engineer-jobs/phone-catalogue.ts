import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { billingProfiles } from "@/db/schema/billing";
import { brands } from "@/db/schema/masters";
import { parts } from "@/db/schema/stock";
import { ENGINEER } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import type { CatalogueRow, PhoneCatalogue } from "./job-parts";

/**
 * Each change to a part raises its version. Renaming or merging a brand does not, so their names count too. So does
 * setting up billing, since a copy from before that has no prices.
 */
export async function readCatalogueStamp(db: Db): Promise<string | null> {
  const [found] = await queryRows<{ stamp: string }>(
    db,
    sql`select md5(concat_ws(' ', count(*), max(id), sum(version),
      (select string_agg(id || name, ' ' order by id) from brands),
      (select 'priced' from billing_profiles limit 1))) as stamp from parts having bool_or(active)`,
  );
  return found?.stamp ?? null;
}

/** The parts in use, for searching with no signal. */
export const phoneCatalogue = query({
  roles: ENGINEER,
  input: z.object({}),
  async run({ db }): Promise<PhoneCatalogue> {
    // Read first, so that a change in between leaves it stale and the phone asks again.
    const stamp = await readCatalogueStamp(db);
    const named = await db.select({ id: brands.id, name: brands.name }).from(brands).orderBy(brands.id);
    const ids = idArray(named.map(({ id }) => id));
    const selling = (await db.$count(billingProfiles)) > 0 ? sql`, price::text, hsn, gst_rate` : sql``;
    const [all] = await db
      .select({
        rows: sql<string>`coalesce(json_agg(json_build_array(id, code, name, unit,
          coalesce(array_position(${ids}, brand_id), 0) - 1, returnable::integer${selling}) order by lower(name), id), '[]')::text`,
      })
      .from(parts)
      .where(eq(parts.active, true));
    const rows: CatalogueRow[] = JSON.parse(all?.rows ?? "[]");
    return { stamp, brands: named.map(({ name }) => name), rows };
  },
});
