import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { lockMasterLists } from "@/lib/directory/masters/records";
import { DUE_FROM_BRAND } from "./claimed";
import { STANDINGS } from "./standing";

// A change to calls and a change to payouts or start days must not both miss each other's uncommitted rows.

/** For a change to some calls, once they are locked. Such changes do not wait for one another. */
export async function shareClaims(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(hashtext('callbook.claims'))`);
}

/** For a change to payouts or start days. It first waits out imports and merges, so that no save queues behind one. */
export async function holdClaims(db: Db): Promise<void> {
  await lockMasterLists(db);
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('callbook.claims'))`);
}

/** Brings `unpaid_claims` up to date for the calls that `where` keeps. */
export async function refreshUnpaid(db: Db, where: SQL): Promise<void> {
  await db.execute(sql`delete from unpaid_claims using calls where calls.id = call_id and ${where}`);
  await db.execute(sql`
    insert into unpaid_claims (call_id, owed)
    select calls.id, standing.unpaid from ${STANDINGS}
    where ${where} and calls.gd_date >= (select min(day) from claim_starts)
      and (${DUE_FROM_BRAND} > 0 or got.lines > 0) and standing.unpaid > 0
    on conflict (call_id) do update set owed = excluded.owed`);
}
