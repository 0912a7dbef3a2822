import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { PGlite } from "@electric-sql/pglite";
import type { Sql } from "postgres";
import type { Db } from "./connection";

export type CopyValue = string | number | null;

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function copyText(value: CopyValue): string {
  return value === null ? "\\N" : String(value).replace(/[\\\n\r\t]/g, (found) => ESCAPES[found] ?? found);
}

/** Bulk-loads rows inside `db`'s transaction. The table and column names must come from code, never from input. */
export async function copyRows(db: Db, table: string, columns: string[], rows: CopyValue[][]): Promise<void> {
  if (rows.length === 0) return;
  const target = `copy "${table}" (${columns.map((column) => `"${column}"`).join(", ")})`;
  const data = Buffer.from(rows.map((row) => `${row.map(copyText).join("\t")}\n`).join(""));
  // Drizzle has no COPY, so this goes to the driver's own handle on the transaction.
  const { client } = db._.session as unknown as { client: Sql | PGlite };
  if ("unsafe" in client) {
    await pipeline(Readable.from([data]), await client.unsafe(`${target} from stdin`).writable());
  } else {
    await client.query(`${target} from '/dev/blob'`, [], { blob: new Blob([data]) });
  }
}
