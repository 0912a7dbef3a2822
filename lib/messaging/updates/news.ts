import { type SQL, sql } from "drizzle-orm";
import { today } from "@/lib/platform/settings/today";
import { addDays } from "@/lib/values/day";
import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";
import type { SetUp } from "./update";

/** Monday's dump still holds Friday's work. Anything older is history. */
export const FRESH_DAYS = 3;
/** A file gives no date for a wait for a part, so on an older call it may be history too. */
const PART_DAYS = 30;

const daysAgo = (days: number): SQL => sql`${addDays(today(), -days)}::text::date`;

/** Where a row's messages go: to its WhatsApp number, or else its mobile. */
export const phoneOf = (whatsapp: SQL = sql`whatsapp_number`, mobile: SQL = sql`contact_number`): SQL =>
  sql`case when ${whatsapp} !~ ${PLACEHOLDER_MOBILE.source} then ${whatsapp} else ${mobile} end`;

// These two read a call's latest visit, called `v`.
const BOOKED_DAY = sql`case when v.outcome is null and v.engineer_id is not null then v.day end`;
export const BOOKING = sql`(${BOOKED_DAY})::text || coalesce(' ' || v.slot, '')`;

/** Of a row of `outbox`. */
export const WAS_SENT = sql`outbox.state in ('sending', 'sent', 'unknown')`;

/** Reads, from the update called `said`, the last thing that a call's customer was sent about a visit's day. */
const lastSaid = (callId: SQL, what: SQL): SQL => sql`(select ${what}
  from customer_updates said join outbox on outbox.id = said.message_id
  where said.call_id = ${callId} and said.kind in ('visit', 'visitOff') and said.news is not null and ${WAS_SENT}
  order by outbox.finished_at desc nulls first, outbox.id desc limit 1)`;

/** The id of the message because of which the customer still expects a visit, or null. */
export const promiseTo = (callId: SQL): SQL =>
  lastSaid(
    callId,
    sql`case when said.kind = 'visit' and left(said.news, 10) >= ${today()} then said.message_id end`,
  );

/** One call's change, made or only proposed. */
export type Change = {
  callId: SQL;
  phone: SQL;
  callDate: SQL;
  gdDate: SQL;
  engineerId: SQL;
  visitDate: SQL;
  statusId: SQL;
  /** For a status that an import has yet to create. */
  closes?: SQL;
  /** Null for a new call. */
  formerStatusId: SQL;
  /** Whether the engineer or the day is another. */
  rebooked: SQL;
  /** The tables that all this reads. `v` is the call's latest visit as it was before. */
  from: SQL;
};

/** A change's parts as a row of `calls` has them. */
export const AS_STORED = {
  callId: sql`calls.id`,
  phone: phoneOf(sql`calls.whatsapp_number`, sql`calls.contact_number`),
  callDate: sql`calls.call_date`,
  gdDate: sql`calls.gd_date`,
  engineerId: sql`calls.engineer_id`,
  visitDate: sql`calls.visit_date`,
  statusId: sql`calls.job_status_id`,
};

/** The one rule for which changes are news, so that what a preview counts is what is queued. */
export function newsOf(change: Change, on: SetUp[], isImport: boolean): SQL {
  const ifImported = (condition: SQL): SQL => (isImport ? condition : sql`true`);
  const isLive = sql`(outcome = 'open' and (not is_new or ${ifImported(sql`call_date >= ${daysAgo(FRESH_DAYS)}`)}))`;
  const books = sql`(${isLive} and rebooked and engineer_id is not null and visit_date >= ${daysAgo(0)}
    and visit_date is distinct from booked_day)`;
  const callId = sql`judged.call_id`;
  // A call that only loses its engineer keeps its day, and one that is cancelled at the door needs no message.
  const callsOff = sql`case when former_outcome = 'open' and is_ahead
    and (outcome = 'cancelled' or (outcome = 'open' and visit_date is null)) then ${promiseTo(callId)} is not null end`;
  const isOnAgain = sql`case when former_outcome = 'cancelled' and outcome = 'open' and booked_day >= ${daysAgo(0)}
    then ${lastSaid(callId, sql`said.kind = 'visitOff'`)} end`;
  return sql`select call_id, kind, phone, case when kind = 'visit' then booking end as former_news, ${books} as books

    from (
      select changed.*, former_status_id is null as is_new, becomes.meaning, was.meaning as former_meaning,
        was.outcome as former_outcome,
        coalesce(becomes.outcome, case when closes then 'finished' else 'open' end) as outcome
      from (
        select ${change.callId} as call_id, ${change.phone} as phone, ${change.callDate} as call_date,
          ${change.gdDate} as gd_date, ${change.engineerId} as engineer_id, ${change.visitDate} as visit_date,
          ${change.statusId} as status_id, ${change.formerStatusId} as former_status_id,
          ${change.closes ?? sql`false`} as closes, ${change.rebooked} as rebooked,
          ${BOOKED_DAY} as booked_day, ${BOOKING} as booking, v.outcome is null and v.reached_at is null as is_ahead
        from ${change.from}
      ) changed
      left join job_statuses becomes on becomes.id = status_id
      left join job_statuses was on was.id = former_status_id
    ) judged, lateral (values
      ('received', is_new and ${isLive}),
      ('visit', ${books} or ${isOnAgain}),
      ('visitOff', ${callsOff}),
      ('part', not is_new and meaning = 'partPending' and former_meaning is distinct from meaning
        and ${ifImported(sql`call_date >= ${daysAgo(PART_DAYS)}`)}),
      ('finished', outcome = 'finished' and former_outcome <> outcome
        and coalesce(gd_date, ${isImport ? sql`visit_date, call_date` : daysAgo(0)}) >= ${daysAgo(FRESH_DAYS)})
    ) kinds (kind, is_news)
    where is_news and kind in ${on.map(({ kind }) => kind)}`;
}
