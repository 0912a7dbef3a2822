import { type SQL, sql } from "drizzle-orm";
import type { MasterKind } from "@/lib/directory/masters/master";
import {
  ALL_FIELDS,
  columnName,
  fieldInfo,
  isWritable,
  type WritableField,
} from "@/lib/service/calls/fields";
import { masterIdOf } from "./look-up";
import type { Plan } from "./reader/plan";

export const STAGED_FIELDS = ALL_FIELDS.filter(isWritable);

/** Staging holds a master's name, in a column named without the `_id`. */
export function stagedColumn(field: WritableField): string {
  return columnName(field).replace(/_id$/, "");
}

export function masterOf(field: WritableField): MasterKind | null {
  const info = fieldInfo(field);
  return info.kind === "master" ? info.master : null;
}

/** What a staged row puts in the call's column. */
export function storedValue(field: WritableField): SQL {
  const master = masterOf(field);
  return master ? masterIdOf(master) : sql`${sql.identifier(stagedColumn(field))}`;
}

/** The fields that a file's own cells can give. An engineer may be named by his mobile alone. */
export function writtenFields({ columns }: Plan): WritableField[] {
  return STAGED_FIELDS.filter(
    (field) => field === "engineerId" || columns.some((column) => column.field === field),
  );
}
