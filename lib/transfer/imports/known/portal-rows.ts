import { type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { isPartTwo, type WritableField } from "@/lib/service/calls/fields";
import { masterIdOf } from "../look-up";
import { masterOf, STAGED_FIELDS, stagedColumn } from "../staged-columns";
import { isWritten, knownRows, rowCloses } from "./known-rows";

// What a source last said of each call, which tells a change on the portal from a correction made here.

/** Joins to the row `r` its source's last word on the call: `portal`, and `said` with a column for each value. */
export function joinLastWord(sourceId: number | undefined): SQL {
  return sql`left join lateral (
      select * from portal_rows p where p.call_id = r.call_id and p.source_id = ${sourceId ?? null}::int
      order by p.id desc limit 1
    ) portal on true
    cross join lateral jsonb_populate_record(null::import_rows, portal.cells) said`;
}

/** Masters are compared by what their names stand for today, so that a rename or a merge is no change. */
export function saidBefore(field: WritableField): SQL {
  const column = sql.identifier(stagedColumn(field));
  const master = masterOf(field);
  if (!master) return sql`said.${column} = r.${column}`;
  if (master === "engineer") {
    return sql`said.engineer::int = any ((select former_ids || id from engineers where id = r.engineer_id)::int[])`;
  }
  const same = sql`${masterIdOf(master, sql`said.${column}`)} = r.${sql.identifier(`${stagedColumn(field)}_id`)}`;
  return master === "jobStatus" ? sql`${same} and portal.closes = r.closes` : same;
}

function valuesOf({ fields }: Dump, engineerId: SQL): SQL {
  const pairs = fields
    .filter((field) => field !== "callNumber")
    .map((field) => {
      const name = stagedColumn(field);
      const value = field === "engineerId" ? engineerId : sql`r.${sql.identifier(name)}`;
      return sql`${sql.raw(`'${name}'`)}, case when ${isWritten(sql`${field}::text`)} then ${value} end`;
    });
  return sql`jsonb_strip_nulls(jsonb_build_object(${sql.join(pairs, sql`, `)}))`;
}

const STATUS = sql`case when ${isWritten(sql`'jobStatusId'::text`)} then r.portal_status end`;

type Dump = { sourceId: number; importId: number; closingNames: string[]; fields: WritableField[] };

const insert = ({ sourceId, importId }: Dump, rows: SQL): SQL => sql`
  insert into portal_rows (source_id, import_id, call_id, status, closes, cells, held)
  select ${sourceId}::int, ${importId}::int, * from (${rows}) latest`;

/** `createdIds` are in the order of the new rows. */
export async function recordNewCalls(db: Db, dump: Dump, createdIds: number[]): Promise<void> {
  await db.execute(
    insert(
      dump,
      sql`select created.id, ${STATUS}, ${rowCloses(dump.closingNames)}, ${valuesOf(dump, masterIdOf("engineer"))}, '{}'::text[]
        from (select *, row_number() over (order by line) as nth from classified where outcome = 'new') r
        join unnest(${idArray(createdIds)}) with ordinality created (id, nth) using (nth)`,
    ),
  );
}

/** A Part II figure that is held back stays so for accounts, through the imports that do not read its column. */
function stillHeld({ fields }: Dump): SQL {
  const unread = STAGED_FIELDS.filter((field) => isPartTwo(field) && !fields.includes(field));
  const names = sql`${`{${unread.join()}}`}::text::text[]`;
  return sql`case when portal.held && ${names}
    then array(select unnest(kept.fields) union select one from unnest(portal.held) one where one = any (${names}) order by 1)
    else coalesce(kept.fields, '{}') end`;
}

/**
 * Adds a row only where the source says something new, and not for a call that is being erased. An empty cell leaves
 * its earlier value standing.
 */
export async function recordKnownCalls(db: Db, dump: Dump): Promise<void> {
  await db.execute(
    insert(
      dump,
      sql`with known as materialized (${knownRows(dump.closingNames)}),
      news as materialized (
        select r.call_id, told.status, r.closes, told.cells, told.held
        from known r
        left join (select line, array_agg(field order by field) as fields from changes where held is not null group by line) kept using (line)
        ${joinLastWord(dump.sourceId)},
        lateral (
          select ${STATUS} as status, coalesce(portal.cells, '{}') || ${valuesOf(dump, sql`r.engineer_id`)} as cells,
            ${stillHeld(dump)} as held
        ) told
        where (told.status, r.closes, told.cells, told.held) is distinct from (portal.status, portal.closes, portal.cells, portal.held)
      )
      select * from news where call_id in (
        select id from calls where id = any (array(select call_id from news)) for key share skip locked
      )`,
    ),
  );
}

/** After an undo the same file is news again, except to a call that `undo_plan` left with its values. */
export async function forgetDump(db: Db, importId: number): Promise<void> {
  await db.execute(sql`
    delete from portal_rows where import_id = ${importId} and call_id = any (array(
      select unnest(matched_call_ids) from imports where id = ${importId}
      union all select id from undo_plan where outcome = 'restore'
    ))`);
}
