import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";

// Unlike Open and Engineer Assigned, Part Pending may be deleted or merged, so its flag has to find a new holder.

/** If nobody holds the flag, gives it to the heir or else to the status called Part Pending, where that is open. */
export async function placePartPending(db: Db, heirId = 0): Promise<void> {
  await db.execute(sql`
    update job_statuses set meaning = 'partPending' where id = (
      select id from job_statuses
      where meaning is null and outcome = 'open' and (id = ${heirId} or name_key(name) = 'part pending')
      order by id = ${heirId} desc, id limit 1
    ) and not exists (select from job_statuses where meaning = 'partPending')`);
}
