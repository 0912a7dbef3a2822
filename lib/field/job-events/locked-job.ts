import { eq, type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { readStatuses, type Status } from "@/lib/directory/masters/statuses";
import type { SignedIn } from "@/lib/platform/access/actor";
import type { Call } from "@/lib/service/calls/call";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { addVisits } from "@/lib/service/visits/add-visits";
import { readVisits } from "@/lib/service/visits/list-visits";
import type { Visit } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Deed, JobEvent, LateReason } from "./job-event";

/** The latest change to something of a call. A phone's step also says when it `happened`. */
type Change = {
  own: boolean;
  from: string | null;
  happened: Instant | null;
  /** When anyone else last changed it, in milliseconds. */
  byOffice: number | null;
};

/** A call that may have left the engineer's sight. None of it is ever sent to him. */
export type LockedJob = {
  call: Call;
  visits: Visit[];
  statuses: Status[];
  /** By the history's keys, such as `job_status_id` or `visit`. */
  changes: Partial<Record<string, Change>>;
  wasHis: boolean;
  /** When the office last reopened it, in milliseconds. */
  reopenedAt: number | null;
};

/** One event on its way into a call, with its corrected time. */
export type Arrival = LockedJob & { db: Db; engineer: SignedIn; event: JobEvent; at: Date; day: Day };

/** What became of an event. `held` is what the office is to see of it, where that is less than the whole. */
export type Received = { reason?: LateReason; held?: Deed; paymentId?: number };

/** His id, and those of the engineers merged into him. */
const idsOf = ({ id }: SignedIn): SQL =>
  sql`(select former_ids || id from engineers where id = ${id})::integer[]`;

/** For a row of the history that is called `h`. */
export const isOwnChange = (engineer: SignedIn): SQL =>
  sql`(h.actor_role = 'engineer' and h.actor_id = any (${idsOf(engineer)}))`;

/** A call that a script wrote straight into the database has no visit yet. */
async function visitsOf(db: Db, { id, engineerId }: Call): Promise<Visit[]> {
  const visits = await readVisits(db, id);
  if (visits.length > 0 || engineerId === null) return visits;
  await addVisits(db, sql`calls where id = ${id}`);
  return readVisits(db, id);
}

/** Null once the call is erased. */
export async function lockJob(db: Db, engineer: SignedIn, id: number): Promise<LockedJob | null> {
  await db.select({ id: calls.id }).from(calls).where(eq(calls.id, id)).for("no key update");
  const [call] = await selectCalls(db, engineer, eq(calls.id, id), []);
  if (!call) return null;
  const visits = await visitsOf(db, call);
  const [history] = await queryRows<{ changes: string; lost: boolean; reopenedAt: number | null }>(
    db,
    sql`select (
        select coalesce(json_object_agg(key, change), '{}')::text from (
          select distinct on (key) key, json_build_object(
            'own', ${isOwnChange(engineer)}, 'from', value ->> 'from', 'happened', value ->> 'at',
            'byOffice', extract(epoch from max(h.at) filter (where not ${isOwnChange(engineer)}) over (partition by key)) * 1000
          ) as change
          from call_history h, jsonb_each(h.changes) where h.call_id = ${id} and h.source is distinct from 'merge'
          order by key, h.id desc) latest
      ) as changes, exists (
        select from call_history where call_id = ${id} and (changes #>> '{engineer_id,from}')::integer = any (${idsOf(engineer)})
      ) as lost, (
        select extract(epoch from max(h.at))::float8 * 1000 from call_history h
        where call_id = ${id} and not ${isOwnChange(engineer)}
          and (changes #>> '{job_status_id,from}')::integer in (select id from job_statuses where closes_call)
      ) as "reopenedAt"`,
  );
  // Only the history knows of a call that he lost before visits were kept.
  const wasHis = history?.lost || [call, ...visits].some(({ engineerId }) => engineerId === engineer.id);
  return {
    call,
    visits,
    statuses: await readStatuses(db),
    changes: JSON.parse(history?.changes ?? "{}"),
    wasHis,
    reopenedAt: history?.reopenedAt ?? null,
  };
}

/** The call that has taken an erased one's place. Only someone who had the job knows both its number and its mobile. */
export async function lockTwin(
  db: Db,
  engineer: SignedIn,
  { callNumber, mobile }: JobEvent,
): Promise<LockedJob | null> {
  if (!callNumber || !mobile) return null;
  const [twin] = await db
    .select({ id: calls.id })
    .from(calls)
    .where(sql`lower(call_number) = lower(${callNumber}) and contact_number = ${mobile}`);
  const job = twin && (await lockJob(db, engineer, twin.id));
  return job ? { ...job, wasHis: true } : null;
}

export const statusOf = ({ call, statuses }: LockedJob): Status | undefined =>
  statuses.find(({ id }) => id === call.jobStatusId);

/** Why the job is no longer his to change, if so. */
export function takenAway(arrival: Arrival): LateReason | undefined {
  const { call, engineer, changes } = arrival;
  if (call.inBin) return "inBin";
  if (call.engineerId !== engineer.id) return "reassigned";
  return statusOf(arrival)?.outcome === "cancelled" && !changes.job_status_id?.own ? "cancelled" : undefined;
}

/** Whether the office changed it after the list that he was looking at. */
export function changedUnseen({ changes, event }: Arrival, key: string): boolean {
  return (changes[key]?.byOffice ?? 0) > event.time.seen;
}
