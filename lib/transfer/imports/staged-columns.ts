import { type SQL, sql } from "drizzle-orm";
import type { MasterKind } from "@/lib/directory/masters/master";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import {
  ALL_FIELDS,
  columnName,
  fieldInfo,
  isWritable,
  type WritableField,
} from "@/lib/service/calls/fields";

export const STAGED_FIELDS = ALL_FIELDS.filter(isWritable);

/** Staging holds a master's name, in a column named without the `_id`. */
export function stagedColumn(field: WritableField): string {
  return columnName(field).replace(/_id$/, "");
}

export function masterOf(field: WritableField): MasterKind | null {
  const info = fieldInfo(field);
  return info.kind === "master" ? info.master : null;
}

export function nameColumn(kind: MasterKind): SQL {
  return sql`${sql.identifier(stagedColumn(`${kind}Id`))}`;
}

/** What a staged row puts in the call's column. */
export function storedValue(field: WritableField): SQL {
  const master = masterOf(field);
  return master ? masterIdOf(master) : sql`${sql.identifier(stagedColumn(field))}`;
}

/**
 * The id that a staged row's name stands for, or null. A present name beats a former one, as the later key of a
 * JSON object does. The object is built once a statement, so no plan can make the look-up slow.
 */
export function masterIdOf(kind: MasterKind): SQL {
  const { table } = MASTER_TABLES[kind];
  const byName = sql`(
    select jsonb_object_agg(lower(spelling), id order by present, id) from (
      select unnest(former_names) as spelling, id, false as present from ${table}
      union all select name, id, true from ${table}
    ) spellings
  ) ->> lower(${nameColumn(kind)})`;
  if (kind !== "engineer") return sql`(${byName})::int`;
  const byMobile = sql`(
    select jsonb_object_agg(prefix || phone, id) from ${table}, unnest(array['', '0', '91']) prefix
  ) ->> translate(engineer, '+-() ', '')`;
  return sql`coalesce(${byName}, ${byMobile})::int`;
}
