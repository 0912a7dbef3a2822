import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import type { Status } from "@/lib/directory/masters/statuses";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import type { StatusReader } from "@/lib/service/calls/change/announce";
import { type ChangedCall, touching } from "@/lib/service/calls/change/announce";
import { type Author, isBookkeeping } from "@/lib/service/calls/change/source";
import { addRepeatedVisits, addVisits, clock, ENGINEER_NAME } from "./add-visits";
import { WAITS_FOR_PART, WITH_LATEST_VISIT } from "./state";

const among = (ids: number[]): SQL => sql`calls.id = any (${idArray(ids)})`;
const thisDay = (): SQL => sql`${today()}::text::date`;

/** Changes the visit without an outcome, called `v`, of each of these calls. */
async function changeOpenVisits(db: Db, ids: number[], set: SQL, where: SQL = sql`true`): Promise<void> {
  if (ids.length === 0) return;
  await db.execute(sql`update visits v set ${set} from calls
    where ${among(ids)} and v.call_id = calls.id and v.outcome is null and ${where}`);
}

async function addFirstVisits(db: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const wentAlready = sql`calls.engineer_id is not null and (calls.visit_date >= ${thisDay()}) is not true`;
  await addVisits(db, sql`calls where ${among(ids)}`, {
    outcome: sql`case when ${WAITS_FOR_PART} and ${wentAlready} then 'needsPart' end`,
  });
}

/** Filling in a missing engineer or day completes the visit. Any other change ends it and adds the next. */
async function followEngineerAndDay(db: Db, ids: number[], wereFinished: number[]): Promise<void> {
  if (ids.length === 0) return;
  const differs = sql`(v.engineer_id, v.day) is distinct from (calls.engineer_id, calls.visit_date)`;
  await changeOpenVisits(
    db,
    ids,
    sql`engineer_id = calls.engineer_id, engineer_name = coalesce(v.engineer_name, ${ENGINEER_NAME}),
      day = calls.visit_date, planned_at = case when v.engineer_id is null then ${clock()} else v.planned_at end`,
    sql`${differs} and (v.engineer_id is null or v.engineer_id = calls.engineer_id)
      and (v.day is null or v.day = calls.visit_date)`,
  );
  // On a finished call this is a correction, unless he is known to have been there.
  const wasDone = sql`v.reached_at is not null and ${among(wereFinished)}`;
  await changeOpenVisits(
    db,
    ids,
    sql`outcome = case when ${wasDone} then 'done' else 'moved' end, ended_at = coalesce(v.ended_at, ${clock()})`,
    differs,
  );
  await addVisits(db, sql`${WITH_LATEST_VISIT} where ${among(ids)} and ${differs}`, {
    slot: sql`case when v.outcome = 'moved' and v.day = calls.visit_date then v.slot end`,
  });
}

/** A call reopened on the day of its visit was closed by mistake, and the visit goes on. */
async function followReopening(db: Db, ids: number[], wereFinished: number[]): Promise<void> {
  const endedOn = sql`(v.ended_at at time zone ${settings().TIME_ZONE}::text)::date`;
  const wasDone = sql`${among(wereFinished)} and (greatest(v.day, ${endedOn}) >= ${thisDay()}) is not true`;
  await changeOpenVisits(
    db,
    ids,
    sql`outcome = case when ${wasDone} then 'done' end, ended_at = case when ${wasDone} then v.ended_at end`,
  );
}

async function undoNeedingParts(db: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await db.execute(sql`update visits set outcome = null, ended_at = null
    where outcome = 'needsPart' and id in (select v.id from ${WITH_LATEST_VISIT} where ${among(ids)})`);
}

type Test = (status?: Status) => boolean;
const isFinished: Test = (status) => status?.outcome === "finished";
const isClosed: Test = (status) => status?.closesCall === true;
const waitsForPart: Test = (status) => status?.meaning === "partPending";

async function followEdits(
  db: Db,
  author: Author,
  edited: ChangedCall[],
  allStatuses: StatusReader,
): Promise<void> {
  if (touching(edited, ["engineerId", "visitDate", "jobStatusId"]).length === 0) return;
  const statuses = new Map((await allStatuses()).map((status) => [status.id, status]));
  const was = ({ before }: ChangedCall, test: Test): boolean => test(statuses.get(before?.jobStatusId ?? 0));
  const is = ({ after }: ChangedCall, test: Test): boolean => test(statuses.get(after.jobStatusId));
  const idsOf = (keep: (call: ChangedCall) => boolean): number[] => edited.filter(keep).map(({ id }) => id);
  const became = (test: Test): number[] => idsOf((call) => !was(call, test) && is(call, test));
  const ceased = (test: Test): number[] => idsOf((call) => was(call, test) && !is(call, test));
  const isUndo = author.source === "undo";
  const wereFinished = isUndo ? [] : idsOf((call) => was(call, isFinished));
  const atOnce = !isBookkeeping(author);

  await followReopening(db, ceased(isClosed), wereFinished);
  if (isUndo) await undoNeedingParts(db, ceased(waitsForPart));
  await changeOpenVisits(
    db,
    became(waitsForPart),
    sql`outcome = 'needsPart', ended_at = ${atOnce ? clock() : null}`,
    sql`v.engineer_id is not null and (v.day > ${thisDay()}) is not true`,
  );
  await followEngineerAndDay(db, touching(edited, ["engineerId", "visitDate"]), wereFinished);
  if (!atOnce) return;
  // A job finished after a visit that had ended took another trip.
  await addRepeatedVisits(db, became(isFinished));
  await changeOpenVisits(db, became(isClosed), sql`ended_at = ${clock()}`);
}

/** Keeps each call's latest visit equal to its Engineer and Visit Date, and ends it when the status says so. */
export async function followVisits(
  db: Db,
  author: Author,
  changed: ChangedCall[],
  statuses: StatusReader,
): Promise<void> {
  // A merge moves the visits themselves.
  if (author.source === "merge") return;
  const added = changed.filter(({ before }) => before === null);
  await addFirstVisits(db, touching(added, ["engineerId", "visitDate"]));
  await followEdits(
    db,
    author,
    changed.filter(({ before }) => before !== null),
    statuses,
  );
}
