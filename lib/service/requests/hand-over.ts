import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";

/** Gives a new call what its form has no field for: the request's slot, and what the customer has asked since. */
export async function handOver(db: Db, requestId: number, callId: number): Promise<void> {
  const waits = sql`request_id = ${requestId} and state = 'waiting'`;
  // A call saved for the asked day answers the ask.
  await db.execute(sql`with met as (
      update customer_asks set state = 'accepted'
      where ${waits} and day = (select visit_date from calls where id = ${callId}) returning day, slot)
    update call_requests set preferred_date = met.day, preferred_slot = met.slot from met where id = ${requestId}`);
  // A call that was made apart may have an ask of its own, which is the later word.
  await db.execute(sql`delete from customer_asks
    where request_id = ${requestId} and exists (select from customer_asks where call_id = ${callId})`);
  await db.execute(
    sql`update customer_asks set call_id = ${callId}, request_id = null where request_id = ${requestId}`,
  );

  const slot = sql`(select preferred_slot from call_requests where id = ${requestId})`;
  await db.execute(
    sql`update visits set slot = ${slot} where call_id = ${callId} and outcome is null and slot is null`,
  );
  // A visit with neither engineer nor day keeps the slot until it is given them.
  await db.execute(sql`insert into visits (call_id, slot) select ${callId}::integer, ${slot}
    where ${slot} is not null and not exists (select from visits where call_id = ${callId})`);
}
