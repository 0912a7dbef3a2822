import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { SYSTEM } from "@/lib/platform/access/actor";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { addDays, type Day } from "@/lib/values/day";

const LEDGER_DAYS = 7;

/** Puts the last week's receipts in the ledger, and leaves today's cash with the engineers. */
export async function addDemoHandIns(db: Db, today: Day): Promise<void> {
  await changeCalls(
    db,
    { actor: SYSTEM },
    { set: { actualReceive: null }, where: sql`collected_on = ${today}` },
  );
  await db.execute(sql`
    insert into hand_ins (call_id, engineer_id, amount, method, day, taken_by_id, taken_by_name)
    select calls.id, collected_by_id, actual_amount, case when calls.id % 4 = 0 then 'upi' else 'cash' end,
      collected_on, admins.id, admins.name
    from calls, admins
    where collected_on >= ${addDays(today, -LEDGER_DAYS)} and actual_amount > 0
    order by collected_on, calls.id`);
}
