import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Db } from "@/db/connection";
import { importRows } from "@/db/schema/imports";
import type { MasterKind } from "@/lib/directory/masters/master";
import { adoptUnnumbered } from "./known/adopt";
import { masterIdOf, nameColumn } from "./look-up";
import type { Replacements } from "./values/match-values";

// Statistics know nothing of rows staged a moment ago. Left alone, the planner expects a handful
// and picks loops that take quadratic time; this way it reads calls by index and joins by hash.
const PLANNER_SWITCHES = ["enable_nestloop", "enable_seqscan"];

async function setPlanner(db: Db, value: "off" | "default"): Promise<void> {
  for (const name of PLANNER_SWITCHES) await db.execute(sql.raw(`set local ${name} to ${value}`));
}

/** A master that does not exist yet is told apart by its name. */
function masterKey(kind: "brand" | "product"): SQL {
  return sql`coalesce(${masterIdOf(kind)}::text, 'new ' || name_key(${sql.identifier(kind)}))`;
}

/** The import's rows in the centre's own words. The file's word for the status is kept beside ours. */
function translated(importId: number, replacements: Replacements): SQL {
  const columns = Object.keys(getTableColumns(importRows)).map((key) => {
    const words = replacements[key as MasterKind];
    if (!words) return sql.identifier(toSnakeCase(key));
    const name = nameColumn(key as MasterKind);
    return sql`coalesce((select ${JSON.stringify(words)}::text::jsonb) ->> ${name}, ${name}) as ${name}`;
  });
  return sql`(select ${sql.join(columns, sql`, `)}, job_status as portal_status from import_rows where import_id = ${importId})`;
}

function verdicts(staged: SQL): SQL {
  return sql`
    with readable as materialized (
      select line, lower(call_number) as number, contact_number, call_date,
        ${masterKey("brand")} as brand_key, ${masterKey("product")} as product_key
      from ${staged} staged where rejection is null
    ),
    same_number as materialized (
      select id, lower(call_number) as number, contact_number, brand_id, deleted_at from calls
      where lower(call_number) = any (array(select number from readable where number is not null))
    ),
    numbered as materialized (
      select r.line, r.contact_number, c.id as call_id, c.deleted_at, first_value(r.line) over same as first_line,
        r.brand_key = coalesce(c.brand_id::text, first_value(r.brand_key) over same)
          or r.contact_number = coalesce(c.contact_number, first_value(r.contact_number) over same) as agrees
      from readable r left join same_number c using (number)
      where r.number is not null
      window same as (partition by r.number collate "C" order by r.line)
    ),
    same_mobile as materialized (
      select id, contact_number, call_date, product_id, deleted_at, call_number is null as unnumbered from calls
      where contact_number = any (array(select contact_number from readable))
    ),
    -- The nth of several alike rows is the nth such call, leaving out calls that a numbered row has claimed.
    unnumbered as (
      select r.line, r.contact_number, c.id as call_id, c.deleted_at, r.line as first_line, true as agrees
      from (
        select *, row_number() over (partition by contact_number, call_date, product_key order by line) as nth
        from readable where number is null
      ) r left join (
        select *, product_id::text as product_key,
          row_number() over (partition by contact_number, call_date, product_id order by deleted_at nulls first, id) as nth
        from same_mobile m where not exists (select from numbered n where n.call_id = m.id and n.agrees)
      ) c using (contact_number, call_date, product_key, nth)
    ),
    judged as (
      select line, contact_number, call_id, deleted_at is not null as in_bin, nullif(first_line, line) as first_line,
        case
          when not agrees then 'clash'
          when call_id is not null or first_line <> line then 'duplicate'
          else 'new'
        end as outcome
      from (table numbered union all table unnumbered) matched
    )
    select line, outcome, call_id, in_bin, first_line,
      outcome = 'new' and (
        known.has_calls is true
        or line > min(line) over (partition by judged.contact_number collate "C", outcome)
      ) as repeat_customer, has_unnumbered
    from judged left join (
      select contact_number, bool_or(deleted_at is null) as has_calls, bool_or(unnumbered) as has_unnumbered
      from same_mobile group by 1
    ) known using (contact_number)`;
}

/**
 * Fills the temporary table `classified`, which lasts for the transaction, with the staged rows and an
 * `outcome` for each: new, duplicate, clash (its number belongs to another call) or unreadable. Writes no call.
 */
export async function classify(db: Db, importId: number, replacements: Replacements): Promise<void> {
  const staged = translated(importId, replacements);
  await setPlanner(db, "off");
  await db.execute(sql`
    create temporary table classified on commit drop as
    select staged.*, coalesce(outcome, 'unreadable') as outcome, call_id, in_bin, first_line, repeat_customer,
      has_unnumbered, false as adopts
    from ${staged} staged left join (${verdicts(staged)}) verdicts using (line)`);
  await setPlanner(db, "default");
  await adoptUnnumbered(db);
}
