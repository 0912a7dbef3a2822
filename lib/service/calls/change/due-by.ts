import { type SQL, sql } from "drizzle-orm";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { END_OF_DAY } from "@/lib/values/instant";
import type { WritableField } from "../fields";

/**
 * A new open call without a Due by gets its brand's hours, from now. A call of an earlier day came at an unknown
 * time, so its hours run from that day's end: it is then never called overdue before it is.
 */
export function dueByOfNewCall(asked: (field: WritableField) => SQL, closed: SQL): SQL {
  const callDate = asked("callDate");
  const start = sql`case when ${callDate} < ${today()}::text::date
    then (${callDate} + ${END_OF_DAY}::text::time) at time zone ${settings().TIME_ZONE}::text
    else date_trunc('minute', ${new Date().toISOString()}::text::timestamptz) end`;
  const allowed = sql`(select make_interval(hours => due_hours) from brands where id = ${asked("brandId")})`;
  return sql`coalesce(${asked("dueAt")}, case when not (${closed}) then ${start} + ${allowed} end)`;
}

/** Whether the call `c` still has the Due by that its brand's hours gave it. */
export function hasDefaultDueBy(): SQL {
  const start = sql`(c.due_at - (select make_interval(hours => due_hours) from brands where id = c.brand_id))`;
  return sql`(
    ${start} = (c.call_date + ${END_OF_DAY}::text::time) at time zone ${settings().TIME_ZONE}::text
    or ${start} between c.created_at - interval '2 minutes' and c.created_at + interval '1 minute'
  ) is true`;
}
