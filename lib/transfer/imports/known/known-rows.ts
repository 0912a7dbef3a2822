import { type SQL, sql } from "drizzle-orm";
import { columnName } from "@/lib/service/calls/fields";
import { masterIdOf } from "../look-up";
import { masterOf, STAGED_FIELDS } from "../staged-columns";

/** Whether a row of `classified` has a closing status. `closingNames` are the file's that would, if they are new. */
export function rowCloses(closingNames: string[]): SQL {
  return sql`coalesce(
    ${masterIdOf("jobStatus")} = any (array(select id from job_statuses where closes_call)),
    case when ${masterIdOf("jobStatus")} is not null then false end,
    ${JSON.stringify(closingNames)}::text::jsonb ? job_status
  )`;
}

/** The row that speaks for each known call outside the bin, which is its number's first, with its masters' ids. */
export function knownRows(closingNames: string[], among: SQL = sql`true`): SQL {
  const masterIds = STAGED_FIELDS.flatMap((field) => {
    const master = masterOf(field);
    return master ? sql`${masterIdOf(master)} as ${sql.identifier(columnName(field))}` : [];
  });
  return sql`
    select distinct on (call_id) *, ${sql.join(masterIds, sql`, `)}, ${rowCloses(closingNames)} as closes
    from classified
    where outcome in ('duplicate', 'updated') and call_id is not null and call_number is not null and not in_bin
      and ${among}
    order by call_id, line`;
}

/** Whether the row `r` has this field from the file, and not filled in or counted. */
export function isWritten(field: SQL): SQL {
  return sql`not coalesce(r.implied ? ${field}, false)`;
}
