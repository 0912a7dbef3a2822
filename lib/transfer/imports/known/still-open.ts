import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { type ImportReport, LISTED_ROWS, type StillOpen } from "../report";
import { isWritten, knownRows } from "./known-rows";

/** Calls that are finished here and open in the file. A brand pays only for those closed on its portal. */
export async function findStillOpen(db: Db, closingNames: string[]): Promise<ImportReport["stillOpen"]> {
  const found = await queryRows<StillOpen & { total: number }>(
    db,
    sql`with known as materialized (${knownRows(closingNames)})
      select r.line, c.call_number as "callNumber", c.customer_name as "customerName", c.gd_date::text as "gdDate",
        r.portal_status as "portalStatus", count(*) over ()::int as total
      from known r join calls c on c.id = r.call_id
      where not r.closes and ${isWritten(sql`'jobStatusId'::text`)}
        and c.job_status_id in (select id from job_statuses where outcome = 'finished')
        and r.line not in (select line from changes where field = 'jobStatusId' and held is null)
      order by r.line limit ${LISTED_ROWS}`,
  );
  return { total: found[0]?.total ?? 0, rows: found.map(({ total: _, ...row }) => row) };
}
