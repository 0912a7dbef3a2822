import { eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { brands, engineers, jobStatuses, products, serviceTypes, warranties } from "@/db/schema/masters";
import { Refusal } from "@/lib/platform/access/refusal";
import { ENGINEER_LABEL } from "./engineer-label";
import { MASTER_TITLES, type Master, type MasterKind } from "./master";
import { MASTER_TABLES } from "./tables";

const EXTRA_COLUMNS: Partial<Record<MasterKind, object>> = {
  brand: { dueHours: brands.dueHours },
  product: { warrantyMonths: products.warrantyMonths },
  serviceType: { bookable: serviceTypes.bookable },
  warranty: { brandPays: warranties.brandPays },
  jobStatus: {
    closesCall: jobStatuses.closesCall,
    outcome: jobStatuses.outcome,
    meaning: jobStatuses.meaning,
    forEngineers: jobStatuses.forEngineers,
  },
  engineer: { phone: engineers.phone, city: engineers.city, label: ENGINEER_LABEL },
};

// The inferred type lets callers page or lock the query.
export function selectMasters(db: Db, kind: MasterKind, condition?: SQL) {
  const { table } = MASTER_TABLES[kind];
  const { id, name, active, formerNames } = table;
  return db
    .select({ id, name, active, formerNames, ...EXTRA_COLUMNS[kind] })
    .from(table)
    .where(condition)
    .orderBy(sql`lower(${name})`, id);
}

/** With a lock, waits for whoever holds the value and keeps them out until the transaction ends. */
export async function findMaster(
  db: Db,
  kind: MasterKind,
  id: number,
  lock?: "update" | "no key update" | "key share",
): Promise<Master> {
  const selection = selectMasters(db, kind, eq(MASTER_TABLES[kind].table.id, id));
  const [master] = await (lock ? selection.for(lock) : selection);
  if (!master) {
    const noun = MASTER_TITLES[kind].toLowerCase();
    throw new Refusal("notFound", `This ${noun} does not exist. It may already have been merged or deleted.`);
  }
  return master;
}

/** Changes to the lists take turns with one another, and with imports, which look values up by name. */
export async function lockMasterLists(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.import'))`);
}
