import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { MasterKind } from "@/lib/directory/masters/master";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { ALL_FIELDS, columnName, fieldInfo } from "@/lib/service/calls/fields";

/** A call's values as text, in the order of the field catalogue, with masters by name. */
export type SheetRow = (string | null)[];

const VALUES = sql.raw(ALL_FIELDS.map((field) => `${columnName(field)}::text`).join(", "));

const MASTER_POSITIONS = ALL_FIELDS.flatMap((field, position) => {
  const info = fieldInfo(field);
  return info.kind === "master" ? { position, kind: info.master } : [];
});

/** Names are looked up here and remembered: a subquery for each was most of the database's work. */
export function sheetRowReader(db: Db, visible: SQL): (piece: SQL) => Promise<SheetRow[]> {
  const names: Partial<Record<MasterKind, Map<string, string>>> = {};

  async function loadNames(kind: MasterKind): Promise<void> {
    const { table } = MASTER_TABLES[kind];
    const masters = await db.select({ id: table.id, name: table.name }).from(table);
    names[kind] = new Map([
      ...(names[kind] ?? []),
      ...masters.map(({ id, name }) => [String(id), name] as const),
    ]);
  }

  return async (piece) => {
    const [found] = await queryRows<{ rows: string }>(
      db,
      sql`select array_to_json(array(select array[${VALUES}] from ${calls} where ${piece} and ${visible} order by id))::text as rows`,
    );
    const rows: SheetRow[] = JSON.parse(found?.rows ?? "[]");
    for (const { position, kind } of MASTER_POSITIONS) {
      for (const row of rows) {
        const id = row[position];
        if (!id) continue;
        if (!names[kind]?.has(id)) await loadNames(kind);
        row[position] = names[kind]?.get(id) ?? null;
      }
    }
    return rows;
  };
}
