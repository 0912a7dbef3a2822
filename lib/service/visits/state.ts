import { type SQL, sql } from "drizzle-orm";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import type { Day } from "@/lib/values/day";

// Each of these reads a row of `calls`, and one of its visits called `v`.

export const STATE = sql`case
  when v.outcome is not null then v.outcome
  when calls.closed and calls.job_status_id in (${sql.raw(CANCELLATION_IDS)}) then 'cancelled'
  when calls.closed then 'done'
  when v.reached_at is not null then 'reached'
  when v.on_the_way_at is not null then 'onTheWay'
  else 'planned' end`;

export const WAITS_FOR_PART = sql`calls.job_status_id in (select id from job_statuses where meaning = 'partPending')`;

export const WITH_LATEST_VISIT = sql`calls left join lateral (
  select * from visits where call_id = calls.id order by id desc limit 1) v on true`;

/** Whether the visit takes up a place in its engineer's day. A job finished early gives its place back. */
export const takesAPlace = (today: Day): SQL =>
  sql`(v.engineer_id is not null and calls.deleted_at is null and ${STATE} not in ('moved', 'cancelled')
    and case when v.outcome is not null then v.day <= ${today}::text::date
      else not calls.closed or coalesce(v.day <= calls.gd_date, v.day < ${today}::text::date) end)`;
