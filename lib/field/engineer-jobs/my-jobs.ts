import { and, eq, gt, inArray, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { engineers, jobStatuses } from "@/db/schema/masters";
import { jobEvents } from "@/db/schema/phones";
import type { LateReason } from "@/lib/field/job-events/job-event";
import { IS_WAITING } from "@/lib/field/job-events/waiting";
import { IS_ISSUED_SINCE } from "@/lib/money/invoices/unissued";
import { ENGINEER, type SignedIn } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { JobList, JobStatus, WithOffice } from "./job";
import { findOlder, inHandInput } from "./older-jobs";
import { readCollected, readOwnAccount } from "./own-account";
import { readOwnStock, withLines } from "./own-stock";
import { withBills } from "./read-bills";
import { withContracts } from "./read-contracts";
import { readJobs } from "./read-jobs";

/** Covers an event that another tab delivered while this list was asked for. */
const LATELY_MS = 600_000;
const TOLD_FOR_MS = 2 * 86_400_000;

const hisSince = ({ id }: SignedIn, milliseconds: number): SQL | undefined =>
  and(eq(jobEvents.engineerId, id), gt(jobEvents.createdAt, new Date(Date.now() - milliseconds)));

export async function readFormerIds(db: Db, { id }: SignedIn): Promise<number[]> {
  const [found] = await db.select({ ids: engineers.formerIds }).from(engineers).where(eq(engineers.id, id));
  return found?.ids ?? [];
}

function readOffered(db: Db): Promise<JobStatus[]> {
  const { id, name, closesCall, outcome, active, forEngineers, meaning } = jobStatuses;
  return db
    .select({ id, name, closesCall, outcome, meaning })
    .from(jobStatuses)
    .where(and(eq(active, true), eq(forEngineers, true), sql`${meaning} is distinct from 'open'`))
    .orderBy(closesCall, id);
}

function readWithOffice(db: Db, engineer: SignedIn): Promise<WithOffice[]> {
  return db
    .select({
      label: jobEvents.label,
      // The phone's words for `alike` are about money. A bill or a sale that was refused matters more than what followed it.
      reason: sql<LateReason>`(array_agg(
        case when reason = 'alike' and deed ->> 'kind' = 'fitPart' then 'edited' else reason end
        order by reason in ('notIssued', 'notSold') desc, id desc))[1]`,
      // An erased call has no ledger, so its cash is as he sent it.
      cash: sql<Money | null>`coalesce(
        (select holds from balances where call_id = max(job_events.call_id) and engineer_id = ${engineer.id} and holds > 0),
        sum(coalesce(deed ->> 'amount', deed #>> '{plan,price}')::numeric)
          filter (where reason = 'erased' and coalesce(deed ->> 'method', deed #>> '{paid,method}') = 'cash'))::text`,
    })
    .from(jobEvents)
    .where(and(hisSince(engineer, TOLD_FOR_MS), IS_WAITING, sql`not ${IS_ISSUED_SINCE}`))
    .groupBy(jobEvents.label)
    .orderBy(sql`min(id)`);
}

async function readArrived(db: Db, engineer: SignedIn, sent: string[]): Promise<string[]> {
  const rows = await db
    .select({ key: jobEvents.key })
    .from(jobEvents)
    .where(or(hisSince(engineer, LATELY_MS), inArray(jobEvents.key, sent)));
  return rows.map(({ key }) => key);
}

async function readJobsAndMore(
  db: Db,
  engineer: SignedIn,
  day: Day,
  inHand?: number[],
): Promise<Pick<JobList, "jobs" | "older" | "stock" | "billing" | "contracts">> {
  const olderIds = inHand ? await findOlder(db, engineer, day, inHand) : [];
  const jobs = await readJobs(db, engineer, day, olderIds);
  const older = olderIds.filter((id) => !jobs.some((job) => job.id === id));
  const covered = await withContracts(db, jobs, day);
  const billed = {
    ...covered,
    ...(await withBills(db, engineer, covered.jobs)),
    ...(older.length > 0 && { older }),
  };
  const stock = await readOwnStock(db, engineer);
  return stock ? { ...billed, jobs: await withLines(db, engineer, billed.jobs), stock } : billed;
}

/** From one snapshot, so that an event is in every figure and among `arrived`, or in none of them. */
export function readJobList(
  db: Db,
  engineer: SignedIn,
  { sent = [], inHand }: { sent?: string[]; inHand?: number[] } = {},
): Promise<JobList> {
  const day = today();
  const loadedAt = new Date().toISOString();
  return db.transaction(
    async (tx) => ({
      engineer: { id: engineer.id, name: engineer.name, formerIds: await readFormerIds(tx, engineer) },
      today: day,
      timeZone: settings().TIME_ZONE,
      loadedAt,
      ...(await readJobsAndMore(tx, engineer, day, inHand)),
      statuses: await readOffered(tx),
      ...(await readCollected(tx, engineer, day)),
      account: await readOwnAccount(tx, engineer, day),
      withOffice: await readWithOffice(tx, engineer),
      arrived: await readArrived(tx, engineer, sent),
    }),
    { isolationLevel: "repeatable read" },
  );
}

/** Everything that the engineer's app shows, in one read, so that all of it can be kept for offline. */
export const myJobs = query({
  roles: ENGINEER,
  input: z.object({ inHand: inHandInput }),
  run: ({ db, actor, input }): Promise<JobList> => readJobList(db, actor, input),
});
