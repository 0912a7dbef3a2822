import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { settings } from "@/lib/platform/settings/settings";
import { ENGINEER_NAME } from "@/lib/service/visits/add-visits";
import { WAITS_FOR_PART } from "@/lib/service/visits/state";
import { USUAL_SLOTS } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import { WORKED_MINUTES, workedSoFar } from "../working-day";

const minutes = (count: SQL): SQL => sql`make_interval(mins => (${count})::integer)`;

/** A visit for every call that has an engineer, and a working day that is under way. */
export async function addDemoVisits(db: Db, today: Day): Promise<void> {
  const thisDay = sql`${today}::text::date`;
  const finishedAt = sql`(gd_date + time '10:30' + ${minutes(sql`calls.id * 37 % 480`)}) at time zone ${settings().TIME_ZONE}::text`;
  const slot = sql`(${`{${USUAL_SLOTS}}`}::text::text[])[3 + calls.id / 3 % 4]`;
  await db.execute(sql`
    insert into visits (call_id, engineer_id, engineer_name, day, slot, planned_at, outcome, ended_at)
    select id, engineer_id, ${ENGINEER_NAME}, visit_date,
      case when not closed and visit_date >= ${thisDay} and calls.id % 3 = 0 then ${slot} end, created_at,
      case when visit_date >= ${thisDay} or closed then null
        when ${WAITS_FOR_PART} then 'needsPart' when calls.id % 3 = 0 then 'notHome' end,
      case when gd_date is not null then least(${finishedAt}, now()) end
    from calls where engineer_id is not null order by id`);

  // Each engineer's finished jobs lead up to the present, and most are on their next.
  const todays = sql`(
    select v.id, closed, row_number() over (partition by v.engineer_id, closed order by v.slot nulls first, v.id) as turn
    from visits v join calls on calls.id = v.call_id
    where v.day = ${thisDay} and (gd_date is not null or not (closed or ${WAITS_FOR_PART}))) todays`;
  const ago = sql`case when closed then turn * 70 - 20 else 0 end + visits.id % 11`;
  const hasReached = sql`(closed or engineer_id % 3 > 0)`;
  const isNotHome = sql`not closed and engineer_id % 8 = 5 and ${hasReached}`;
  const { until, pace } = workedSoFar(today);
  const earlier = (count: SQL): SQL =>
    sql`${until.toISOString()}::text::timestamptz - least(${count}, ${WORKED_MINUTES}) * ${pace}::float8 * interval '1 minute'`;
  await db.execute(sql`
    update visits set slot = null,
      on_the_way_at = ${earlier(sql`${ago} + case when closed then 60 when ${hasReached} then 35 else 5 end`)},
      reached_at = case when ${hasReached} then ${earlier(sql`${ago} + case when closed then 40 else 12 end`)} end,
      ended_at = case when closed or (${isNotHome}) then ${earlier(ago)} end,
      outcome = case when ${isNotHome} then 'notHome' end
    from ${todays} where todays.id = visits.id and (closed or (turn = 1 and engineer_id % 5 > 0))`);
}
