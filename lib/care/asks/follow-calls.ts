import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { type ChangedCall, touching } from "@/lib/service/calls/change/announce";
import type { Author } from "@/lib/service/calls/change/source";

/** An ask stops waiting when its call is closed, or is given the asked day in some other way. */
export async function followAsks(db: Db, { actor }: Author, changed: ChangedCall[]): Promise<void> {
  const edited = changed.filter(({ before }) => before !== null);
  const touched = new Set(touching(edited, ["visitDate", "jobStatusId"]));
  if (touched.size === 0) return;
  // Few asks wait, however many calls an import changes.
  const waiting = await queryRows<{ id: number }>(
    db,
    sql`select call_id as id from customer_asks where state = 'waiting'`,
  );
  const ids = waiting.map(({ id }) => id).filter((id) => touched.has(id));
  if (ids.length === 0) return;
  const isMet = sql`case when a.kind = 'cancel' then calls.job_status_id in (${sql.raw(CANCELLATION_IDS)})
    else not calls.closed and a.slot is null and a.day = calls.visit_date end`;
  await db.execute(sql`update customer_asks a
    set state = case when ${isMet} then 'accepted' else 'lapsed' end, decided_by_name = ${actor.name}::text
    from calls where calls.id = a.call_id and a.call_id = any (${idArray(ids)}) and a.state = 'waiting'
      and (calls.closed or ${isMet})`);
}
