import { arrayContains, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { coverages, leaves } from "@/db/schema/coverage";
import type { MasterKind } from "@/lib/directory/masters/master";
import type { Coverage } from "./coverage";
import { storeLeave } from "./leave";
import { readCoverage, storeCoverage } from "./store";

/** An empty list means any, which takes in the other. */
const either = (a: number[], b: number[]): number[] => (a.length > 0 && b.length > 0 ? [...a, ...b] : []);

/** One person under two records takes the work of both, in the week and at the pace of the record that stays. */
function join(kept: Coverage, gone: Coverage): Coverage {
  const anywhere = [kept, gone].some(({ pincodes, routes }) => pincodes.length + routes.length === 0);
  return {
    ...kept,
    pincodes: anywhere ? [] : [...kept.pincodes, ...gone.pincodes],
    routes: anywhere ? [] : [...kept.routes, ...gone.routes],
    productIds: either(kept.productIds, gone.productIds),
    brandIds: either(kept.brandIds, gone.brandIds),
  };
}

async function joinEngineers(db: Db, fromId: number, intoId: number): Promise<void> {
  const [gone, kept] = [await readCoverage(db, fromId), await readCoverage(db, intoId)];
  if (gone) await storeCoverage(db, intoId, kept ? join(kept, gone) : gone);
  for (const { firstDay, lastDay, byName } of await db
    .select()
    .from(leaves)
    .where(eq(leaves.engineerId, fromId)))
    await storeLeave(db, intoId, { from: firstDay, to: lastDay }, byName);
}

/** Must run before the merged value is deleted, which takes an engineer's coverage and leave with him. */
export async function moveCoverage(db: Db, kind: MasterKind, fromId: number, intoId: number): Promise<void> {
  if (kind === "engineer") await joinEngineers(db, fromId, intoId);
  if (kind !== "product" && kind !== "brand") return;
  const field = `${kind}Ids` as const;
  const replaced = sql`array_replace(${coverages[field]}, ${fromId}::integer, ${intoId}::integer)`;
  await db
    .update(coverages)
    .set({ [field]: sql`array(select distinct unnest(${replaced}) order by 1)` })
    .where(arrayContains(coverages[field], [fromId]));
}
