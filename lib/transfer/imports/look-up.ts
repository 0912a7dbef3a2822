import { type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { MasterKind } from "@/lib/directory/masters/master";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";

// How a staged row's names become ids. Each look-up is a JSON object that is built once a statement, so no plan can
// make it slow. Of two equal keys the later wins, which is how a present name beats a former one.

export function nameColumn(kind: MasterKind): SQL {
  return sql`${sql.identifier(toSnakeCase(kind))}`;
}

/** Tries the name as written first: most are found so, and an older database may hold "A  B" beside "A B". */
function lookUp(object: SQL, name: SQL): SQL {
  return sql`coalesce(${object} -> lower(${name}), ${object} -> name_key(${name}))`;
}

/** Each spelling of each value, under its own letters (`exact`) and under its name's key. */
function spellingsOf(kind: MasterKind): SQL {
  const { table } = MASTER_TABLES[kind];
  return sql`(
    select unnest(former_names) as spelling, id, false as present from ${table}
    union all select name, id, true from ${table}
  ) spellings, lateral (values (name_key(spelling), false), (lower(spelling), true)) keys (key, exact)`;
}

function idsByName(kind: MasterKind): SQL {
  return sql`(select jsonb_object_agg(key, id order by present, exact, id) from ${spellingsOf(kind)})`;
}

/** `value` is an aggregate over the ids of the engineers whom a name fits. */
function engineersByName(value: SQL): SQL {
  return sql`(
    select jsonb_object_agg(key, value order by present, exact) from (
      select key, present, exact, ${value} as value from ${spellingsOf("engineer")} group by 1, 2, 3
    ) named
  )`;
}

const ENGINEERS_BY_MOBILE = sql`(
  select jsonb_object_agg(prefix || mobile, id order by mobile = phone, id)
  from engineers, unnest(former_phones || phone) mobile, unnest(array['', '0', '91']) prefix
)`;

/** A JSON array of the ids of all whom a staged row's engineer's name fits, or null. */
export const ENGINEERS_NAMED = lookUp(engineersByName(sql`jsonb_agg(distinct id)`), sql`engineer`);

const ONLY_ID_OR_ZERO = engineersByName(sql`case when min(id) = max(id) then min(id) else 0 end`);

/** The id of the engineer whose mobile a staged row gives in a column of its own, or null. */
export const ENGINEER_OF_MOBILE = sql`(${ENGINEERS_BY_MOBILE} ->> engineer_mobile)::int`;

/** The id that a staged row's name stands for, or null. An engineer's name must fit only one. */
export function masterIdOf(kind: MasterKind, name: SQL = nameColumn(kind)): SQL {
  if (kind !== "engineer") return sql`${lookUp(idsByName(kind), name)}::int`;
  return sql`coalesce(
    ${ENGINEER_OF_MOBILE},
    nullif(${lookUp(ONLY_ID_OR_ZERO, sql`engineer`)}::int, 0),
    (${ENGINEERS_BY_MOBILE} ->> translate(engineer, '+-() ', ''))::int
  )`;
}
