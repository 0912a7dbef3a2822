import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { engineers } from "@/db/schema/masters";
import { MASTER_TABLES } from "@/lib/directory/masters/tables";
import { settings } from "@/lib/platform/settings/settings";
import { amountIn } from "@/lib/service/calls/change/receipt";
import { columnName, fieldInfo } from "@/lib/service/calls/fields";
import {
  ACTUAL_KIND,
  columnInfo,
  ENGINEER_MOBILE,
  EXPORT_FIELDS,
  type ExportField,
} from "@/lib/transfer/imports/reader/column-fields";

/** A call's values as text, in the order of `EXPORT_FIELDS`, with masters by name and times in the business's zone. */
export type SheetRow = (string | null)[];

/** Empty for a code that nobody called one and no import would take for money. Amount Missmatched goes on listing it. */
const KIND_OF_ACTUAL = sql`case when actual_amount is not null then 'Amount'
  when actual_kind is not null or ${amountIn(sql`actual_receive`, sql`null::text`, sql`collected`)} is not null then 'Code' end`;

function textOf(field: ExportField): SQL {
  if (field === ACTUAL_KIND) return KIND_OF_ACTUAL;
  const column = sql.raw(columnName(field === ENGINEER_MOBILE ? "engineerId" : field));
  return columnInfo(field).kind === "instant"
    ? sql`(${column} at time zone ${settings().TIME_ZONE})::text`
    : sql`${column}::text`;
}

/** The column of a master whose text takes the place of its id. */
function shownColumn(field: ExportField): PgColumn | null {
  if (field === ENGINEER_MOBILE) return engineers.phone;
  if (field === ACTUAL_KIND) return null;
  const info = fieldInfo(field);
  return info.kind === "master" ? MASTER_TABLES[info.master].table.name : null;
}

/** Names are looked up here and remembered: a subquery for each was most of the database's work. */
export function sheetRowReader(db: Db, visible: SQL): (piece: SQL) => Promise<SheetRow[]> {
  const values = sql.join(EXPORT_FIELDS.map(textOf), sql`, `);
  const lookUps = EXPORT_FIELDS.flatMap((field, position) => {
    const column = shownColumn(field);
    return column ? { position, column, texts: new Map<string, string>() } : [];
  });

  async function load(column: PgColumn, texts: Map<string, string>): Promise<void> {
    const masters = await queryRows<{ id: string; text: string }>(
      db,
      sql`select id::text, ${column} as text from ${column.table}`,
    );
    for (const { id, text } of masters) texts.set(id, text);
  }

  return async (piece) => {
    const [found] = await queryRows<{ rows: string }>(
      db,
      sql`select array_to_json(array(select array[${values}] from ${calls} where ${piece} and ${visible} order by id))::text as rows`,
    );
    const rows: SheetRow[] = JSON.parse(found?.rows ?? "[]");
    for (const { position, column, texts } of lookUps) {
      for (const row of rows) {
        const id = row[position];
        if (!id) continue;
        if (!texts.has(id)) await load(column, texts);
        row[position] = texts.get(id) ?? null;
      }
    }
    return rows;
  };
}
