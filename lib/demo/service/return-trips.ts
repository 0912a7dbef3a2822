import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { ENGINEER_NAME } from "@/lib/service/visits/add-visits";

/** Gives some finished jobs an earlier trip. It runs before their last visits are added, since ids give the order. */
export async function addDemoReturnTrips(db: Db): Promise<void> {
  await db.execute(sql`
    insert into visits (call_id, engineer_id, engineer_name, day, planned_at, outcome)
    select id, engineer_id, ${ENGINEER_NAME}, call_date, created_at, case when id % 4 = 0 then 'notHome' else 'needsPart' end
    from calls
    where closed and gd_date is not null and visit_date > call_date and id % 23 <= engineer_id % 6 + 1 order by id`);
}
