import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import type { Author } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { columnName, type WritableField } from "@/lib/service/calls/fields";
import { madeBy } from "@/lib/service/calls/history";
import type { Answers } from "../answers";
import { masterIdOf } from "../look-up";
import { masterOf, STAGED_FIELDS, stagedColumn, storedValue } from "../staged-columns";
import { type CashRights, holdBack, reasonToHold } from "./hold-back";
import { isWritten, knownRows } from "./known-rows";
import { joinLastWord, saidBefore } from "./portal-rows";

function differs(field: WritableField): SQL {
  const column = sql.identifier(columnName(field));
  const master = masterOf(field);
  if (field === "callNumber") return sql`r.adopts and c.call_number is null`;
  // A master that has no id yet will be created, unless it is an engineer.
  if (master && master !== "engineer") return sql`r.${column} is distinct from c.${column}`;
  const other = sql`r.${column} is not null and r.${column} is distinct from c.${column}`;
  return field === "actualReceive"
    ? sql`${other} and (text_as_amount(r.actual_receive) = text_as_amount(c.actual_receive)) is not true`
    : other;
}

function comparison(field: WritableField): SQL {
  const column = sql.identifier(columnName(field));
  const written = sql`r.${sql.identifier(stagedColumn(field))}`;
  const repeated = sql`case when ${differs(field)} then (${saidBefore(field)}) is true end`;
  return sql`(${field}::text, ${columnName(field)}::text, ${repeated}, c.${column}::text, r.${column}::text, ${written}::text)`;
}

/**
 * What the file gives only because it is behind the call: Open for one that has its engineer or waits for a part, a
 * running TAT for one that is closed, and a GD date or TAT that a change's consequences replaced.
 */
const BEHIND = sql`(case
  when f.field = 'jobStatusId' then ours.meaning in ('assigned', 'partPending')
    and r.job_status_id = (select id from job_statuses where meaning = 'open')
    and (ours.meaning = 'assigned' or ${masterIdOf("jobStatus", sql`said.job_status`)} is distinct from ours.id)
  when f.field = 'tat' and c.closed and not r.closes then true
  when f.field = 'tat' or (f.field = 'gdDate' and c.gd_date is null
    and (select outcome from job_statuses where id = r.job_status_id) <> 'finished'
  ) then exists (
    select from call_history h
    where h.call_id = c.id and not ${madeBy(["undo"])} and h.changes -> f.call_column ->> 'from' = f.becomes
      and (h.changes - f.call_column ?| array['job_status_id', 'call_date', 'gd_date'] or ${madeBy(["rates"])})
  )
end is true)`;

const IS_NEWS = sql`(not f.repeated or f.field = any (portal.held))`;

export type Comparing = CashRights & {
  answers: Answers;
  sourceId?: number;
  closingNames: string[];
  fields: WritableField[];
  toWrite: boolean;
};

/** Adds to `changes` for the calls that `among` keeps. A closing is listed for as long as the call stays open. */
async function compare(db: Db, comparing: Comparing, among: SQL): Promise<void> {
  const { answers, sourceId, closingNames } = comparing;
  const { update } = answers.mode;
  const fields: WritableField[] = update ? comparing.fields : ["callNumber"];
  const closesCall = sql`(r.closes and ours.outcome <> 'finished' and r.job_status_id is distinct from ours.id
    and ${isWritten(sql`'jobStatusId'::text`)})`;
  await db.execute(sql`
    with known as materialized (${knownRows(closingNames, update ? among : sql`adopts and ${among}`)})
    insert into changes
    select r.line, c.id, c.version, f.field, f.call_column, f.was, f.becomes, f.written, f.repeated, ${closesCall},
      ${reasonToHold(IS_NEWS, comparing)}
    from known r join calls c on c.id = r.call_id and c.deleted_at is null
      join job_statuses ours on ours.id = c.job_status_id ${joinLastWord(sourceId)},
      lateral (values ${sql.join(fields.map(comparison), sql`, `)})
        f (field, call_column, repeated, was, becomes, written)
    where f.repeated is not null and ${isWritten(sql`f.field`)} and not ${BEHIND}
      and (${IS_NEWS} or (${closesCall} and not c.closed and f.field in ('jobStatusId', 'gdDate')))`);
  await db.execute(sql`analyze changes (line, call_id, field, reason, held)`);
  await holdBack(db, answers, among);
}

/**
 * Locks only the calls that will change, so that saves on the rest do not wait. One that was saved since it was
 * compared is compared again, so that the edit is seen and not overwritten.
 */
async function holdChangingCalls(db: Db, comparing: Comparing): Promise<void> {
  await db.execute(sql`
    select count(*) from (
      select from calls where id = any (array(select distinct call_id from changes where held is null))
      order by id for no key update
    ) locked`);
  const saved = await queryRows<{ id: number }>(
    db,
    sql`with outdated as (
      delete from changes where call_id in (
        select call_id from (select distinct call_id, version from changes where held is null) compared
        where version is distinct from (select version from calls where id = call_id)
      ) returning call_id
    ) select distinct call_id as id from outdated`,
  );
  if (saved.length === 0) return;
  await compare(db, comparing, sql`call_id in (select unnest(${idArray(saved.map(({ id }) => id))}))`);
}

/**
 * Fills the temporary table `changes` with each field that the source has changed to something other than the
 * call's value, and marks as updated the rows with a change that is not held back.
 */
export async function findChanges(db: Db, comparing: Comparing): Promise<void> {
  await db.execute(sql`
    create temporary table changes (
      line integer, call_id integer, version integer, field text, call_column text, was text, becomes text,
      written text, repeated boolean, closes_call boolean, reason text, held text
    ) on commit drop`);
  await compare(db, comparing, sql`true`);
  if (comparing.toWrite) await holdChangingCalls(db, comparing);
  await db.execute(
    sql`update classified set outcome = 'updated' where line in (select line from changes where held is null)`,
  );
}

/** `actualKind` reads a row of `classified`. An Actual Receive that keeps its text keeps its kind. */
export async function applyChanges(db: Db, author: Author, actualKind: SQL): Promise<void> {
  const column = (field: WritableField): SQL => sql`${sql.identifier(columnName(field))}`;
  const values = STAGED_FIELDS.map((field) => sql`${storedValue(field)} as ${column(field)}`);
  const set = STAGED_FIELDS.map((field) => [
    field,
    sql`case when ${field}::text = any (r.fields) then r.${column(field)} else calls.${column(field)} end`,
  ]);
  await changeCalls(db, author, {
    set: {
      ...Object.fromEntries(set),
      actualKind: sql`case when 'actualReceive' = any (r.fields) then r.actual_kind end`,
    },
    from: sql`(
      select call_id, fields, ${actualKind} as actual_kind, ${sql.join(values, sql`, `)} from classified
      join (select line, array_agg(field) as fields from changes where held is null group by line) made using (line)
    ) r`,
    where: sql`calls.id = r.call_id`,
  });
}
