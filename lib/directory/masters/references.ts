import { count, eq, inArray } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { callRequests } from "@/db/schema/customers";
import { handIns } from "@/db/schema/settlements";
import { countOf } from "@/lib/values/text";
import type { MasterKind } from "./master";
import { type CallUse, describeUse } from "./master";
import { MASTER_TABLES } from "./tables";

type Reference = { column: PgColumn; noun: string };

/**
 * The other columns that refer to a master. Their rows block a delete and follow a merge. Rows that
 * should vanish with the master need `on delete cascade` instead.
 */
const OTHER_REFERENCES: Partial<Record<MasterKind, Reference[]>> = {
  serviceType: [{ column: callRequests.serviceTypeId, noun: "call request" }],
  engineer: [
    { column: calls.collectedById, noun: "collection" },
    { column: handIns.engineerId, noun: "hand-in" },
  ],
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

/** Everything that refers to a value, such as `["3 calls (1 in the bin)"]`. */
export async function describeReferences(db: Db, kind: MasterKind, id: number): Promise<string[]> {
  const use = (await countCallUse(db, kind, [id]))(id);
  const found = use.calls + use.inBin > 0 ? [describeUse(use)] : [];
  for (const { column, noun } of OTHER_REFERENCES[kind] ?? []) {
    const rows = await db.$count(column.table, eq(column, id));
    if (rows > 0) found.push(countOf(rows, noun));
  }
  return found;
}

export function storedName(column: PgColumn): string {
  return toSnakeCase(column.name);
}
