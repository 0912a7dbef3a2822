import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { countOf, formatCount } from "@/lib/values/text";
import type { Mode } from "./choices";
import { ENGINEER_OF_MOBILE, ENGINEERS_NAMED, masterIdOf } from "./look-up";

/** The rows that have one doubt about one name. `mobile` is set where it found someone whom the name does not fit. */
type Doubt = {
  name: string;
  lines: number[];
  rows: number;
  isNew: boolean;
  fits: number;
  mobile: string | null;
};

const LINES_NAMED = 20;

/** Looks each name and mobile up once, however many rows have it. A known call that has a namesake is in no doubt. */
function findDoubts(db: Db, { update }: Mode): Promise<Doubt[]> {
  return queryRows<Doubt>(
    db,
    sql`with written as materialized (
        select engineer, engineer_mobile, outcome = 'new' as is_new, array_agg(line) as lines, array_agg(call_id) as call_ids
        from classified
        where engineer is not null and (
          outcome = 'new' or (${update}::boolean and outcome in ('updated', 'duplicate') and call_number is not null)
        )
        group by 1, 2, 3
      ),
      found as materialized (
        select *, ${masterIdOf("engineer")} as id, ${ENGINEER_OF_MOBILE} as of_mobile, ${ENGINEERS_NAMED} as named,
          engineer_mobile in (select phone from engineers) as by_own_mobile
        from written
      )
      select (array_agg(engineer order by line))[1] as name, to_json((array_agg(line order by line))[1:${sql.raw(String(LINES_NAMED))}]) as lines,
        count(*)::int as rows, is_new as "isNew", coalesce(jsonb_array_length(named), 0) as fits,
        case when of_mobile is not null then engineer_mobile end as mobile
      from found, unnest(lines, call_ids) as each_row (line, call_id)
      where (id is null or (by_own_mobile and not named @> to_jsonb(of_mobile))) and case
        when is_new or named is null or id is not null then true
        else (named @> to_jsonb((select engineer_id from calls where calls.id = call_id))) is not true
      end
      group by name_key(engineer), 4, 5, 6 order by is_new desc, min(line)`,
  );
}

function wording({ name, lines, rows, isNew, fits, mobile }: Doubt): string {
  const result = isNew ? `${countOf(rows, "call")} left unassigned.` : "Known calls keep theirs.";
  if (fits === 0) return `Line ${lines[0]}: no engineer matches "${name}". ${result}`;
  const more = rows > lines.length ? ` and ${formatCount(rows - lines.length)} more` : "";
  const place = `${rows === 1 ? "Line" : "Lines"} ${lines.join(", ")}${more}`;
  return mobile
    ? `${place}: ${mobile} is not the mobile of "${name}". The engineer with that mobile gets the call. To go by the name, empty Engineer Mobile.`
    : `${place}: ${fits} engineers are called "${name}", and no Engineer Mobile says which. ${result}`;
}

/** For names that fit no engineer, several, or another than the row's mobile does. */
export async function engineerWarnings(db: Db, mode: Mode): Promise<string[]> {
  return (await findDoubts(db, mode)).map(wording);
}
