import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { type Author, BOOKKEEPING } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { columnName, type WritableField } from "@/lib/service/calls/fields";
import { madeBy } from "@/lib/service/calls/history";
import type { Mode } from "./choices";
import { masterIdOf } from "./look-up";
import { masterOf, STAGED_FIELDS, stagedColumn, storedValue } from "./staged-columns";

const UPDATED_FIELDS = STAGED_FIELDS.filter((field) => field !== "callNumber");

function comparison(field: WritableField): SQL {
  const column = sql.identifier(columnName(field));
  const written = sql`r.${sql.identifier(stagedColumn(field))}`;
  const master = masterOf(field);
  // A master that has no id yet will be created, unless it is an engineer.
  const differs =
    master && master !== "engineer"
      ? sql`r.${column} is distinct from c.${column}`
      : sql`r.${column} is not null and r.${column} is distinct from c.${column}`;
  return sql`(${field}::text, ${columnName(field)}::text, ${differs}, c.${column}::text, r.${column}::text, ${written}::text)`;
}

/**
 * A value that a change's consequences replaced, and that the file goes on giving: Open for a call that has its
 * engineer, the GD date of a call reopened or cancelled, the TAT from before it was finished. Taking these would
 * make a second import of one file differ from the first.
 */
const SENT_BACK = sql`(case
  when f.field = 'jobStatusId' then coalesce(r.engineer_id, c.engineer_id) is not null
    and r.job_status_id = (select id from job_statuses where meaning = 'open')
    and c.job_status_id = (select id from job_statuses where meaning = 'assigned')
  when f.field = 'tat' or (f.field = 'gdDate' and c.gd_date is null
    and (select outcome from job_statuses where id = r.job_status_id) <> 'finished'
  ) then exists (
    select from call_history h
    where h.call_id = c.id and not ${madeBy(["undo"])} and h.changes -> f.call_column ->> 'from' = f.becomes
      and h.changes - f.call_column ?| array['job_status_id', 'call_date', 'gd_date']
  )
end is true)`;

/** Giving a call its engineer is no edit of its status, and must not keep tomorrow's dump from closing it. */
const CAME_WITH_ENGINEER = sql`(h.changes ? 'engineer_id'
  and h.changes #>> '{job_status_id,from}' = (select id::text from job_statuses where meaning = 'open')
  and h.changes #>> '{job_status_id,to}' = (select id::text from job_statuses where meaning = 'assigned'))`;

type Comparing = { mode: Mode; closingNames: string[]; toWrite: boolean };

/** Adds to `changes` for the calls that `among` keeps. A number's first row speaks for it. */
async function compare(db: Db, { mode, closingNames }: Comparing, among: SQL): Promise<void> {
  const masterIds = UPDATED_FIELDS.flatMap((field) => {
    const master = masterOf(field);
    return master ? sql`${masterIdOf(master)} as ${sql.identifier(columnName(field))}` : [];
  });
  await db.execute(sql`
    with known as materialized (
      select distinct on (call_id) *, ${sql.join(masterIds, sql`, `)} from classified
      where outcome = 'duplicate' and call_id is not null and call_number is not null and ${among}
      order by call_id, line
    )
    insert into changes
    select r.line, c.id, c.version, f.field, f.call_column, f.was, f.becomes, f.written,
      case
        when f.field = 'jobStatusId' and c.closed and ${!mode.reopen}::boolean and not coalesce(
          (select closes_call from job_statuses where id = r.job_status_id),
          lower(r.job_status) in (select lower(jsonb_array_elements_text(${JSON.stringify(closingNames)}::text::jsonb)))
        ) then 'closed'
        when f.field in ('collected', 'actualReceive') and c.handed_in is not null then 'edited'
        when ${!mode.overwrite}::boolean and exists (
          select from call_history h
          where h.call_id = c.id and not ${madeBy(BOOKKEEPING)} and (
            (h.changes -> f.call_column is not null and not (f.field = 'jobStatusId' and ${CAME_WITH_ENGINEER}))
            or (h.action = 'created' and f.field = 'collected' and c.collected <> 0)
          )
        ) then 'edited'
      end
    from known r join calls c on c.id = r.call_id and c.deleted_at is null,
      lateral (values ${sql.join(UPDATED_FIELDS.map(comparison), sql`, `)})
        f (field, call_column, differs, was, becomes, written)
    where f.differs and not coalesce(r.implied @> to_jsonb(f.field), false) and not ${SENT_BACK}`);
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
 * Fills the temporary table `changes` with each field in which a known call number differs from its call, and
 * marks as updated the rows with a change that is not held back.
 */
export async function findChanges(db: Db, comparing: Comparing): Promise<void> {
  await db.execute(sql`
    create temporary table changes (
      line integer, call_id integer, version integer, field text, call_column text, was text, becomes text,
      written text, held text
    ) on commit drop`);
  if (!comparing.mode.update) return;

  await compare(db, comparing, sql`not in_bin`);
  await db.execute(sql`analyze changes (line, call_id, held)`);
  if (comparing.toWrite) await holdChangingCalls(db, comparing);
  await db.execute(
    sql`update classified set outcome = 'updated' where line in (select line from changes where held is null)`,
  );
}

export async function applyChanges(db: Db, author: Author): Promise<void> {
  const column = (field: WritableField): SQL => sql`${sql.identifier(columnName(field))}`;
  const values = UPDATED_FIELDS.map((field) => sql`${storedValue(field)} as ${column(field)}`);
  const set = UPDATED_FIELDS.map((field) => [
    field,
    sql`case when ${field}::text = any (r.fields) then r.${column(field)} else calls.${column(field)} end`,
  ]);
  await changeCalls(db, author, {
    set: Object.fromEntries(set),
    from: sql`(
      select call_id, fields, ${sql.join(values, sql`, `)} from classified
      join (select line, array_agg(field) as fields from changes where held is null group by line) made using (line)
    ) r`,
    where: sql`calls.id = r.call_id`,
  });
}
