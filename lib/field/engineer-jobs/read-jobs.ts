import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { calls } from "@/db/schema/calls";
import { sameAppliance } from "@/lib/directory/appliances/same-appliance";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { requirementsOfCall } from "@/lib/field/finishing/of-call";
import { isOwnChange } from "@/lib/field/job-events/locked-job";
import type { SignedIn } from "@/lib/platform/access/actor";
import { settings } from "@/lib/platform/settings/settings";
import { mediaOfCall } from "@/lib/service/calls/call-media";
import { callCondition } from "@/lib/service/calls/filter";
import { byIndex } from "@/lib/service/calls/repeat-rule";
import { instantSql, masterName } from "@/lib/service/calls/select-calls";
import { inVisitOrder } from "@/lib/service/visits/order";
import { readCards } from "@/lib/service/visits/read-cards";
import { STATE } from "@/lib/service/visits/state";
import { STANDS } from "@/lib/stock/ledger/select-movements";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Money } from "@/lib/values/money";
import type { EarlierVisit, Job, JobVisit, OwnPayment } from "./job";
import { withChats } from "./job-chats";
import { withOwnPayments } from "./job-payments";

const takenBy = (engineer: SignedIn, day: Day): SQL => sql`engineer_id = ${engineer.id} and day = ${day}`;

/** Whether the call has money that is not this engineer's cash of this day, or that has been handed in. */
export function hasOtherMoney(engineer: SignedIn, day: Day): SQL<boolean> {
  return sql`(exists (
    select from payments where call_id = calls.id and (${takenBy(engineer, day)} and method = 'cash') is not true
    group by coalesce(adjusts_id, id) having sum(amount) <> 0
  ) or (select coalesce(sum(amount), 0) from hand_ins where call_id = calls.id and method <> 'noted') <> 0)`;
}

/** Such as "Fan motor × 1, R32 gas × 0.75 kg", for a call that is called `past`. */
const FITTED_THEN = sql`(
  select string_agg(concat_ws(' ', part_name, '×', trim_scale(quantity), nullif(unit, 'pcs')), ', ' order by m.id)
  from stock_movements m join parts on parts.id = m.part_id where m.call_id = past.id and kind = 'fit' and ${STANDS})`;

/** The last calls about the same appliance. `is true` keeps the planner from reading them by date. */
function earlierVisits(): SQL<EarlierVisit[]> {
  return sql`coalesce((
    select json_agg(visit order by visit.day desc) from (
      select coalesce(past.gd_date, past.visit_date, past.call_date) as day, past.remarks as fault,
        past.work_done as "workDone", nullif(concat_ws(E'\\n', past.parts, ${FITTED_THEN}), '') as parts
      from calls past
      where ${sql.raw(sameAppliance("calls", "past"))}
        and (past.deleted_at is null and (past.call_date, past.id) < (calls.call_date, calls.id)) is true
      order by 1 desc limit 10
    ) visit
  ), '[]')`;
}

/** The time of the call's latest step, if that is his and still stands, and he has not been paid for it. */
function ownStepAt(engineer: SignedIn): SQL<Instant | null> {
  return sql`(select case when ${isOwnChange(engineer)} and h.changes #>> '{visit,deed}' in (${STATE}, 'planned', 'cancelled')
      and h.changes #>> '{visit,held}' is null and not (calls.closed and calls.commission_date is not null)
      then h.changes #>> '{visit,at}' end from call_history h
    where h.call_id = calls.id and (h.changes -> 'job_status_id' is not null or h.changes #>> '{visit,deed}' <> 'slot')
    order by h.id desc limit 1)`;
}

function selectVisit(engineer: SignedIn): SQL<JobVisit> {
  const instant = (column: string): SQL => sql.raw(instantSql(column));
  return sql`(select json_build_object('id', v.id, 'slot', v.slot, 'state', ${STATE}, 'ownStepAt', ${ownStepAt(engineer)},
      'onTheWayAt', ${instant("v.on_the_way_at")}, 'reachedAt', ${instant("v.reached_at")})
    from (select) one left join visits v on v.call_id = calls.id order by v.id desc limit 1)`;
}

function selectJobs(db: Db, engineer: SignedIn, day: Day, older: number[]): Promise<Job[]> {
  // Gathered first, since an `or` over his calls would read every one that he ever had.
  const current = sql`calls.id = any (array(
    select id from calls where engineer_id = ${engineer.id} and not closed and deleted_at is null
      and (id <> all (${idArray(older)})) is true
    union all select id from calls where gd_date = ${day} and deleted_at is null
    union all select call_id from payments where ${takenBy(engineer, day)} group by 1 having sum(amount) <> 0
    union all select call_id from job_events where engineer_id = ${engineer.id}
      and created_at >= ${day}::text::timestamp at time zone ${settings().TIME_ZONE}::text))`;
  const due = sql<Day>`coalesce(${calls.visitDate}, ${calls.callDate})::text`;
  const nameOf = (field: Parameters<typeof masterName>[0]): SQL<string> => masterName(field) as SQL<string>;
  return db
    .select({
      id: calls.id,
      closed: calls.closed,
      cancelled: sql<boolean>`${calls.jobStatusId} in (${sql.raw(CANCELLATION_IDS)})`,
      due,
      callNumber: calls.callNumber,
      customerName: calls.customerName,
      address: calls.address,
      route: calls.route,
      contactNumber: calls.contactNumber,
      whatsappNumber: calls.whatsappNumber,
      purchaseDate: calls.purchaseDate,
      pincode: calls.pincode,
      dueAt: sql<Instant | null>`${sql.raw(instantSql("calls.due_at"))}`,
      jobStatusId: calls.jobStatusId,
      remarks: calls.remarks,
      workDone: calls.workDone,
      parts: calls.parts,
      modelNumber: calls.modelNumber,
      indoorSerial: calls.indoorSerial,
      outdoorSerial: calls.outdoorSerial,
      collected: sql<Money | null>`case when collected = 0 then collected::text else (
        select nullif(sum(amount), 0)::text from payments where call_id = calls.id and ${takenBy(engineer, day)}) end`,
      amountLocked: hasOtherMoney(engineer, day),
      paid: calls.collected,
      brand: nameOf("brandId"),
      product: nameOf("productId"),
      warranty: nameOf("warrantyId"),
      serviceType: nameOf("serviceTypeId"),
      status: nameOf("jobStatusId"),
      media: mediaOfCall(),
      earlierVisits: earlierVisits(),
      payments: sql<OwnPayment[]>`'[]'::json`,
      closureCode: sql<string | null>`case when actual_kind = 'code' then actual_receive end`,
      signed: sql<boolean>`exists (select from signatures where call_id = calls.id)`,
      requires: requirementsOfCall(),
      visit: selectVisit(engineer),
    })
    .from(calls)
    .where(sql`${current} and (${callCondition(engineer)}) is true`)
    .orderBy(due, calls.id);
}

/** Of the `older` jobs, only those that he worked on today. */
export async function readJobs(db: Db, engineer: SignedIn, day: Day, older: number[]): Promise<Job[]> {
  const own = await byIndex(db, (tx) => selectJobs(tx, engineer, day, older));
  const jobs = await withChats(db, await withOwnPayments(db, engineer, own));
  const cards = await readCards(
    db,
    jobs.map(({ id }) => id),
  );
  const byId = new Map(jobs.map((job) => [job.id, job]));
  return [...new Set(jobs.map(({ due }) => due))].flatMap((due) =>
    inVisitOrder(cards.filter(({ callId }) => byId.get(callId)?.due === due)).flatMap(
      ({ callId }) => byId.get(callId) ?? [],
    ),
  );
}
