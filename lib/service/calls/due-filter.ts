import { and, gte, lt, lte, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { settings } from "@/lib/platform/settings/settings";
import { addDays, type Day } from "@/lib/values/day";
import { instantAt } from "@/lib/values/instant";
import { DUE_SOON_HOURS } from "@/lib/values/time-left";
import type { CallFilter } from "./filter";

const HOUR_MS = 3_600_000;

/**
 * Whether a call met its Due by. Null while that is undecided, and for a call that was cancelled or has no GD date.
 * The hour matters only for one finished on its due day, so only then is its latest visit read.
 */
export function metDueTime(): SQL<boolean | null> {
  const dayOf = (instant: SQL): SQL => sql`(${instant} at time zone ${settings().TIME_ZONE}::text)::date`;
  const dueDay = dayOf(sql`calls.due_at`);
  return sql`case
    when not calls.closed then case when calls.due_at < ${new Date().toISOString()}::text::timestamptz then false end
    when calls.job_status_id in (${sql.raw(CANCELLATION_IDS)}) then null
    when calls.gd_date = ${dueDay} then (
      select coalesce(v.outcome, 'done') = 'done' and ${dayOf(sql`v.ended_at`)} = calls.gd_date and v.ended_at > calls.due_at
      from visits v where v.call_id = calls.id order by v.id desc limit 1) is not true
    else calls.gd_date < ${dueDay} end`;
}

export function dueCondition(filter: CallFilter): SQL | undefined {
  const { dueFrom, dueTo, overdue, dueSoon, dueMissed, dueMet } = filter;
  const startOf = (day: Day): string => instantAt(day, "00:00", settings().TIME_ZONE);
  const inHours = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString();
  return and(
    // Says nothing, but lets a range use the index, which begins with this column.
    (dueFrom ?? dueTo) ? sql`${calls.closed} in (false, true)` : undefined,
    dueFrom ? gte(calls.dueAt, startOf(dueFrom)) : undefined,
    dueTo ? lt(calls.dueAt, startOf(addDays(dueTo, 1))) : undefined,
    overdue || dueSoon ? sql`not ${calls.closed}` : undefined,
    // With both on, the dispatcher wants all that is urgent. No call could be both.
    overdue && !dueSoon ? lt(calls.dueAt, inHours(0)) : undefined,
    dueSoon && !overdue ? gte(calls.dueAt, inHours(0)) : undefined,
    dueSoon ? lte(calls.dueAt, inHours(DUE_SOON_HOURS)) : undefined,
    dueMet ? metDueTime() : undefined,
    dueMissed ? sql`not ${metDueTime()}` : undefined,
  );
}
