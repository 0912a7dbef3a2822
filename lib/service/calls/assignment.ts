import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** The status that a call has once it is given an engineer: Open becomes Engineer Assigned, others stay. */
export function statusOnceAssigned(statusId: number | SQLWrapper): SQL<number> {
  return sql`coalesce(
    (select assigned.id from job_statuses assigned, job_statuses open
      where assigned.meaning = 'assigned' and assigned.active and open.meaning = 'open' and open.id = ${statusId}),
    ${statusId})`;
}
