import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { PGlite } from "@electric-sql/pglite";
import type { Sql } from "postgres";
import { quoted, type TableShape } from "./catalogue";
import type { Db } from "./connection";

export type CopyValue = string | number | null;

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function copyText(value: CopyValue): string {
  if (value === null) return "\\N";
  const text = String(value);
  return /[\\\n\r\t]/.test(text) ? text.replace(/[\\\n\r\t]/g, (found) => ESCAPES[found] ?? found) : text;
}

async function copyIn(db: Db, table: TableShape, data: Buffer<ArrayBuffer>, options: string): Promise<void> {
  const target = `copy ${quoted(table.name)} (${quoted(...table.columns)})`;
  // Drizzle has no COPY, so this goes to the driver's own handle on the transaction.
  const { client } = db._.session as unknown as { client: Sql | PGlite };
  if ("unsafe" in client) {
    await pipeline(
      Readable.from([data]),
      await client.unsafe(`${target} from stdin (${options})`).writable(),
    );
  } else {
    await client.query(`${target} from '/dev/blob' (${options})`, [], { blob: new Blob([data]) });
  }
}

/** Bulk-loads rows inside `db`'s transaction. */
export async function copyRows(db: Db, table: string, columns: string[], rows: CopyValue[][]): Promise<void> {
  if (rows.length === 0) return;
  const data = Buffer.from(rows.map((row) => `${row.map(copyText).join("\t")}\n`).join(""));
  await copyIn(db, { name: table, columns }, data, "format text");
}

/** Bulk-loads a table that this transaction has emptied. The rows are frozen, so they need no vacuum. */
export function copyCsv(tx: Db, table: TableShape, csv: Buffer<ArrayBuffer>): Promise<void> {
  return copyIn(tx, table, csv, "format csv, freeze");
}
