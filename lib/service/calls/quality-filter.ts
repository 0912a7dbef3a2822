import { and, eq, gte, lte, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { ratings } from "@/db/schema/ratings";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { settings } from "@/lib/platform/settings/settings";
import type { CallFilter } from "./filter";

/**
 * Whether a finished job was fixed at the first visit. False if its engineer was at the appliance on an earlier trip:
 * a visit that was moved before he arrived, cancelled, refused or found no one home was no chance to fix it. Null if
 * only a colleague had been, and if no visit was booked here by the GD date, as with imported history.
 */
export function fixedAtFirstVisit(): SQL<boolean | null> {
  const tried = sql`(outcome in ('needsPart', 'comeAgain')
    or id < last_id and (outcome = 'done' or outcome = 'moved' and reached_at is not null))`;
  return sql`case when calls.closed and calls.job_status_id not in (${sql.raw(CANCELLATION_IDS)}) then (
    select case
      when bool_or(planned_at < (calls.gd_date + 1)::timestamp at time zone ${settings().TIME_ZONE}::text) is not true then null
      when bool_or(${tried} and engineer_id = calls.engineer_id) then false
      when bool_or(${tried}) is not true then true end
    from (select *, max(id) over () as last_id from visits where call_id = calls.id) trips) end`;
}

function ratingCondition({ ratedFrom, ratedTo, ratedEngineerId }: CallFilter): SQL | undefined {
  const wanted = and(
    ratedFrom ? gte(ratings.day, ratedFrom) : undefined,
    ratedTo ? lte(ratings.day, ratedTo) : undefined,
    ratedEngineerId ? eq(ratings.engineerId, ratedEngineerId) : undefined,
  );
  return wanted && sql`${calls.id} in (select ${ratings.callId} from ${ratings} where ${wanted})`;
}

/** How well a job was done. `cameBack` reads the repeat marks, which must have caught up. */
export function qualityCondition(filter: CallFilter): SQL | undefined {
  return and(
    filter.firstVisit ? fixedAtFirstVisit() : undefined,
    filter.laterVisit ? sql`not ${fixedAtFirstVisit()}` : undefined,
    filter.cameBack
      ? sql`${calls.id} in (select unnest(earlier_ids) from repeat_marks where is_repeat)`
      : undefined,
    ratingCondition(filter),
  );
}
