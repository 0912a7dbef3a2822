import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { WITH_LATEST_VISIT } from "./state";

export const ENGINEER_NAME = sql`(select name from engineers where id = calls.engineer_id)`;

/** The server's clock, which also says what day it is. */
export const clock = (): SQL => sql`${new Date().toISOString()}::text::timestamptz`;

/** Gives each call that `from` names a visit with its own engineer and day. */
export async function addVisits(
  db: Db,
  from: SQL,
  { slot = sql`null`, outcome = sql`null` }: { slot?: SQL; outcome?: SQL } = {},
): Promise<void> {
  await db.execute(sql`
    insert into visits (call_id, engineer_id, engineer_name, day, slot, planned_at, outcome)
    select calls.id, calls.engineer_id, ${ENGINEER_NAME}, calls.visit_date, ${slot}, ${clock()}, ${outcome}
    from ${from} order by calls.id`);
}

/** Follows each latest visit that has ended with another like it. Going again on the same day changes no field. */
export async function addRepeatedVisits(db: Db, callIds: number[]): Promise<void> {
  if (callIds.length === 0) return;
  await addVisits(
    db,
    sql`${WITH_LATEST_VISIT} where calls.id = any (${idArray(callIds)}) and v.outcome is not null`,
  );
}
