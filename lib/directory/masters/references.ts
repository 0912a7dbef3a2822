import { and, arrayContains, count, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import { calls } from "@/db/schema/calls";
import { brandPayouts, claimStarts } from "@/db/schema/claims";
import { commissionLines, commissionPayouts } from "@/db/schema/commissions";
import { contracts } from "@/db/schema/contracts";
import { coverages } from "@/db/schema/coverage";
import { callRequests } from "@/db/schema/customers";
import { importSources } from "@/db/schema/imports";
import { balances, payments } from "@/db/schema/payments";
import { finishingRules, jobEvents } from "@/db/schema/phones";
import { rates } from "@/db/schema/rates";
import { ratings } from "@/db/schema/ratings";
import { handIns } from "@/db/schema/settlements";
import { challans, defectives, partLines, parts, stockMovements } from "@/db/schema/stock";
import { dispatchedVisits, visits } from "@/db/schema/visits";
import { countOf, formatCount } from "@/lib/values/text";
import { type CallUse, describeUse, type MasterKind } from "./master";
import { MASTER_TABLES } from "./tables";

/** `part` picks out the rows that are worth a count of their own. Rows that hold nothing back have no `noun`. */
type Reference = { column: PgColumn; noun?: string; part?: { word: string; where: SQL } };

const rateReference = (column: PgColumn): Reference => ({
  column,
  noun: "rate",
  part: { word: "removed", where: isNotNull(rates.removedAt) },
});

/**
 * The other columns that refer to a master. Their rows block a delete and follow a merge. Rows that
 * should vanish with the master need `on delete cascade` instead.
 */
const OTHER_REFERENCES: Partial<Record<MasterKind, Reference[]>> = {
  brand: [
    { column: brandPayouts.brandId, noun: "payout file" },
    { column: importSources.brandId, noun: "payout source" },
    { column: claimStarts.brandId, noun: "start day" },
    { column: invoices.brandId, noun: "invoice" },
    rateReference(rates.brandId),
    { column: finishingRules.brandId, noun: "finishing rule" },
    { column: parts.brandId, noun: "part" },
    { column: stockMovements.brandId, noun: "fitted part" },
    { column: defectives.brandId, noun: "defective" },
    { column: challans.brandId, noun: "challan" },
    { column: callRequests.brandId },
    { column: contracts.brandId, noun: "contract" },
  ],
  product: [
    rateReference(rates.productId),
    { column: callRequests.productId },
    { column: contracts.productId, noun: "contract" },
  ],
  warranty: [rateReference(rates.warrantyId)],
  serviceType: [
    rateReference(rates.serviceTypeId),
    { column: finishingRules.serviceTypeId, noun: "finishing rule" },
    {
      column: callRequests.serviceTypeId,
      noun: "call request",
      part: { word: "pending", where: eq(callRequests.status, "Pending") },
    },
  ],
  engineer: [
    rateReference(rates.engineerId),
    { column: payments.engineerId, noun: "payment" },
    { column: balances.engineerId },
    { column: visits.engineerId },
    { column: jobEvents.engineerId },
    { column: dispatchedVisits.formerEngineerId },
    { column: handIns.engineerId, noun: "hand-in" },
    { column: commissionPayouts.engineerId, noun: "commission payout" },
    { column: commissionLines.engineerId, noun: "paid commission" },
    { column: stockMovements.engineerId, noun: "stock movement" },
    { column: partLines.engineerId },
    { column: contracts.engineerId, noun: "sold contract" },
    { column: ratings.engineerId },
  ],
};

/** Arrays of ids. They too block a delete, which could leave one empty, and so meaning any. */
export const LISTING_COLUMNS: Partial<Record<MasterKind, PgColumn>> = {
  product: coverages.productIds,
  brand: coverages.brandIds,
};

export function referringColumns(kind: MasterKind): PgColumn[] {
  return [MASTER_TABLES[kind].callColumn, ...(OTHER_REFERENCES[kind] ?? []).map(({ column }) => column)];
}

/** Counts the calls of several values in one pass, and answers for each by id. */
export async function countCallUse(
  db: Db,
  kind: MasterKind,
  ids: number[],
): Promise<(id: number) => CallUse> {
  const { callColumn } = MASTER_TABLES[kind];
  const rows = await db
    .select({ id: callColumn, all: count(), inBin: count(calls.deletedAt) })
    .from(calls)
    .where(inArray(callColumn, ids))
    .groupBy(callColumn);
  return (id) => {
    const { all = 0, inBin = 0 } = rows.find((row) => row.id === id) ?? {};
    return { calls: all - inBin, inBin };
  };
}

/** What refers to a value besides its calls, such as `["3 call requests (2 pending)"]`. */
export async function describeOtherReferences(db: Db, kind: MasterKind, id: number): Promise<string[]> {
  const found: string[] = [];
  for (const { column, noun, part } of OTHER_REFERENCES[kind] ?? []) {
    if (!noun) continue;
    const rows = await db.$count(column.table, eq(column, id));
    const some = part ? await db.$count(column.table, and(eq(column, id), part.where)) : 0;
    if (rows > 0) found.push(countOf(rows, noun) + (some > 0 ? ` (${formatCount(some)} ${part?.word})` : ""));
  }
  const listing = LISTING_COLUMNS[kind];
  const listed = listing ? await db.$count(listing.table, arrayContains(listing, [id])) : 0;
  if (listed > 0) found.push(countOf(listed, "engineer's coverage", "engineers' coverage"));
  return found;
}

/** Everything that refers to a value, such as `["3 calls (1 in the bin)"]`. */
export async function describeReferences(db: Db, kind: MasterKind, id: number): Promise<string[]> {
  const use = (await countCallUse(db, kind, [id]))(id);
  const others = await describeOtherReferences(db, kind, id);
  return use.calls + use.inBin > 0 ? [describeUse(use), ...others] : others;
}

export function storedName(column: PgColumn): string {
  return toSnakeCase(column.name);
}
