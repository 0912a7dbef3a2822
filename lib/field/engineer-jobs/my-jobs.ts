import { and, eq, not, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { jobStatuses } from "@/db/schema/masters";
import { payments } from "@/db/schema/payments";
import { CANCELLATION_IDS } from "@/lib/directory/masters/statuses";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { mediaOfCall } from "@/lib/service/calls/call-media";
import { outsideBin } from "@/lib/service/calls/cash-filter";
import { callCondition } from "@/lib/service/calls/filter";
import { instantSql, masterName } from "@/lib/service/calls/select-calls";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Money } from "@/lib/values/money";
import type { EarlierVisit, Job, JobList, JobStatus } from "./job";
import { withOwnPayments } from "./job-payments";

const takenBy = (engineer: SignedIn, day: Day): SQL => sql`engineer_id = ${engineer.id} and day = ${day}`;

/** Whether the call has money that is not this engineer's cash of this day, or that has been handed in. */
export function hasOtherMoney(engineer: SignedIn, day: Day): SQL<boolean> {
  return sql`(exists (
    select from payments where call_id = calls.id and (${takenBy(engineer, day)} and method = 'cash') is not true
    group by coalesce(adjusts_id, id) having sum(amount) <> 0
  ) or (select coalesce(sum(amount), 0) from hand_ins where call_id = calls.id and method <> 'noted') <> 0)`;
}

/** The same customer's appliance of this brand and product, unless the serials show it to be another. */
function earlierVisits(): SQL<EarlierVisit[]> {
  return sql`coalesce((
    select json_agg(visit order by visit.day desc) from (
      select coalesce(past.gd_date, past.visit_date, past.call_date) as day, past.remarks as fault,
        past.work_done as "workDone", past.parts
      from calls past
      where past.contact_number = calls.contact_number and past.deleted_at is null
        and past.brand_id = calls.brand_id and past.product_id = calls.product_id
        and (past.call_date, past.id) < (calls.call_date, calls.id)
        and coalesce(lower(past.indoor_serial) = lower(calls.indoor_serial),
          lower(past.outdoor_serial) = lower(calls.outdoor_serial), true)
      order by 1 desc limit 10
    ) visit
  ), '[]')`;
}

function selectJobs(db: Db, engineer: SignedIn, day: Day): Promise<Job[]> {
  const paidToday = sql`calls.id in (
    select call_id from payments where ${takenBy(engineer, day)} group by 1 having sum(amount) <> 0)`;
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
    })
    .from(calls)
    .where(and(callCondition(engineer), or(not(calls.closed), eq(calls.gdDate, day), paidToday)))
    .orderBy(due, calls.id);
}

function selectStatuses(db: Db, offered: boolean): Promise<JobStatus[]> {
  const { id, name, closesCall, active, forEngineers, meaning } = jobStatuses;
  return db
    .select({ id, name, closesCall })
    .from(jobStatuses)
    .where(and(eq(active, true), eq(forEngineers, offered), sql`${meaning} is distinct from 'open'`))
    .orderBy(closesCall, id);
}

export async function readJobList(db: Db, engineer: SignedIn): Promise<JobList> {
  const day = today();
  const [jobs, statuses, withheldStatuses, [taken]] = await Promise.all([
    selectJobs(db, engineer, day),
    selectStatuses(db, true),
    selectStatuses(db, false),
    db
      .select({
        total: sql<Money | null>`sum(amount)::text`,
        cash: sql<Money | null>`(sum(amount) filter (where method = 'cash'))::text`,
        other: sql<Money | null>`(sum(amount) filter (where method <> 'cash'))::text`,
      })
      .from(payments)
      .where(and(outsideBin(payments.callId), takenBy(engineer, day))),
  ]);
  return {
    engineer: { id: engineer.id, name: engineer.name },
    today: day,
    timeZone: settings().TIME_ZONE,
    loadedAt: new Date().toISOString(),
    jobs: await withOwnPayments(db, engineer, jobs),
    statuses,
    withheldStatuses,
    collectedToday: taken?.total ?? "0.00",
    byMethod: { cash: taken?.cash ?? "0.00", other: taken?.other ?? "0.00" },
  };
}

/** Everything that the engineer's app shows, in one read, so that all of it can be kept for offline. */
export const myJobs = query({
  roles: ENGINEER,
  input: z.object({}),
  run: ({ db, actor }): Promise<JobList> => readJobList(db, actor),
});
