import { getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { rates } from "@/db/schema/rates";
import { labelOf } from "@/lib/directory/masters/master";
import { selectMasters } from "@/lib/directory/masters/records";
import { type NamedRate, type Rate, SCOPE_KINDS, type Scope, type ScopeNames } from "./rate";

export const NOT_REMOVED = isNull(rates.removedAt);

const { startsOn, addedBy, createdAt, removedBy, removedAt: _, ...columns } = getTableColumns(rates);

export function readRates(db: Db, where: SQL | undefined): Promise<Rate[]> {
  return db
    .select({ ...columns, from: startsOn })
    .from(rates)
    .where(where)
    .orderBy(rates.id);
}

export async function hasRates(db: Db): Promise<boolean> {
  return (await db.select({ id: rates.id }).from(rates).limit(1)).length > 0;
}

export async function scopeNamer(db: Db): Promise<(scope: Scope) => ScopeNames> {
  const labels = new Map<string, string>();
  for (const kind of SCOPE_KINDS) {
    for (const master of await selectMasters(db, kind)) labels.set(`${kind}${master.id}`, labelOf(master));
  }
  return (scope) =>
    Object.fromEntries(
      SCOPE_KINDS.map((kind) => [kind, labels.get(`${kind}${scope[`${kind}Id`]}`) ?? null]),
    ) as ScopeNames;
}

export async function readNamedRates(db: Db, where?: SQL): Promise<NamedRate[]> {
  const rows = await db
    .select({ ...columns, from: startsOn, addedBy, createdAt, removedBy })
    .from(rates)
    .where(where);
  const namesOf = await scopeNamer(db);
  return rows.map(({ createdAt, ...rate }) => ({
    ...rate,
    names: namesOf(rate),
    addedAt: createdAt.toISOString(),
  }));
}

/** Changes to the rates take turns, so that each sees what the one before added. */
export async function lockRates(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.rates'))`);
}
