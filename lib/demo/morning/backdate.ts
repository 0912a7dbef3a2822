import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { ADMIN_NAME } from "../vocabulary";

/** The database stamped every customer and line of history with the moment of seeding. They take their calls' days. */
export async function backdate(db: Db): Promise<void> {
  await db.execute(sql`
    update call_history h set at = least(calls.created_at, first_trip),
      actor_name = coalesce((select name from team_leaders where id = team_leader_id), ${ADMIN_NAME})
    from calls, lateral (select min(on_the_way_at) as first_trip from visits where call_id = calls.id) trips
    where calls.id = h.call_id and action = 'created'`);
  await db.execute(sql`
    update call_history h set at = least(h.at, coalesce(ended_at, reached_at))
    from visits where visits.call_id = h.call_id and action = 'updated' and outcome is null`);
  await db.execute(sql`
    update customers set created_at = first.at
    from (select contact_number, min(created_at) as at from calls group by contact_number) first
    where first.contact_number = mobile`);
}
