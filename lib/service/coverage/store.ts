import { createHash } from "node:crypto";
import { eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { coverages } from "@/db/schema/coverage";
import { brands, products } from "@/db/schema/masters";
import { tidyName } from "@/lib/directory/masters/spelling";
import { Refusal } from "@/lib/platform/access/refusal";
import { type Coverage, routeKey } from "./coverage";
import type { Catalogue, Named } from "./named";

const rising = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** In order and without repeats, so that equal coverages are stored alike. */
export function tidyCoverage(coverage: Coverage): Coverage {
  // Reversed, so that the first spelling of a route is the one kept.
  const routes = new Map(coverage.routes.toReversed().map((route) => [routeKey(route), tidyName(route)]));
  return {
    pincodes: [...new Set(coverage.pincodes)].sort(),
    routes: [...routes.keys()].sort().flatMap((key) => routes.get(key) ?? []),
    productIds: rising(coverage.productIds),
    brandIds: rising(coverage.brandIds),
    dailyCapacity: coverage.dailyCapacity,
    weeklyOff: rising(coverage.weeklyOff),
  };
}

/** A screen sends back the stamp of what it showed, which tells whether a colleague has saved since. */
export function stampOf(coverage: Coverage | null): string {
  return createHash("sha256")
    .update(JSON.stringify(coverage && tidyCoverage(coverage)))
    .digest("base64url");
}

export async function readCatalogue(db: Db): Promise<Catalogue> {
  const byName = (table: typeof products | typeof brands): Promise<Named[]> =>
    db
      .select({ id: table.id, name: table.name, active: table.active })
      .from(table)
      .orderBy(sql`lower(${table.name})`, table.id);
  return { products: await byName(products), brands: await byName(brands) };
}

export async function readCoverage(db: Db, engineerId: number): Promise<Coverage | null> {
  const [row] = await db.select().from(coverages).where(eq(coverages.engineerId, engineerId));
  return row ? tidyCoverage(row) : null;
}

/** Does what a foreign key would, which an array cannot have: the values exist, and stay until the commit. */
export async function holdMasters(db: Db, list: Coverage[]): Promise<void> {
  for (const [field, table, noun] of [
    ["productIds", products, "product"],
    ["brandIds", brands, "brand"],
  ] as const) {
    const ids = rising(list.flatMap((coverage) => coverage[field]));
    const held = await db.select({ id: table.id }).from(table).where(inArray(table.id, ids)).for("key share");
    if (held.length < ids.length)
      throw Refusal.onField("invalid", field, `A chosen ${noun} has been merged or deleted. Choose again.`);
  }
}

/** The engineer's row must be locked, and the products and brands held. */
export async function storeCoverage(db: Db, engineerId: number, given: Coverage): Promise<Coverage> {
  const coverage = tidyCoverage(given);
  await db
    .insert(coverages)
    .values({ engineerId, ...coverage })
    .onConflictDoUpdate({ target: coverages.engineerId, set: coverage });
  return coverage;
}
