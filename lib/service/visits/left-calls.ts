import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";

/** A call that a dispatch or its undo did not touch. */
export type LeftCall = { callId: number; label: string; reason: string };

/** Says of each call who changed it last, and how it stands now. */
export async function describeChanged(db: Db, callIds: number[]): Promise<LeftCall[]> {
  if (callIds.length === 0) return [];
  return queryRows<LeftCall>(
    db,
    sql`select asked as "callId", coalesce(call_number, customer_name, 'Call ' || asked) as label,
      case when calls.id is null or deleted_at is not null then 'It has been deleted'
      else coalesce((select actor_name from call_history where call_id = calls.id order by id desc limit 1), 'Someone')
        || ' changed it meanwhile. Now: ' || concat_ws(', ', (select name from job_statuses where id = job_status_id),
          engineer_label(engineer_id), to_char(visit_date, 'DD/MM/YYYY')) end as reason
    from unnest(${idArray(callIds)}) asked left join calls on calls.id = asked order by asked`,
  );
}
