import { Refusal } from "@/lib/access/refusal";
import { MAX_ROWS, tooManyRows } from "./limits";
import { bodyRows, checkPlan, type Plan } from "./plan";
import { isCallRow } from "./read-row";
import type { Row, Table } from "./table";

/** Small enough for steady progress, and for others to get a turn on the embedded database. */
const PIECE_BYTES = 700_000;
/** A server action escapes the text once more, which can double it, and a request must stay under 3 MB. */
export const MAX_PIECE_BYTES = 1_400_000;

/** A file ready to send. Each piece is a run of its rows, as JSON text. */
export type PreparedFile = { plan: Plan; rowCount: number; pieces: string[] };

export function cutIntoPieces(rows: Row[]): string[] {
  const scratch = new Uint8Array(MAX_PIECE_BYTES);
  const encoder = new TextEncoder();
  const runs: string[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const json = JSON.stringify(row);
    const { read, written } = encoder.encodeInto(`[${json}]`, scratch);
    if (read < json.length + 2)
      throw new Refusal("tooLarge", `Line ${row.line} holds too much text for one call.`);
    size += written;
    if (size > PIECE_BYTES) {
      runs.push([]);
      size = written;
    }
    runs.at(-1)?.push(json);
  }
  return runs.map((run) => `[${run.join(",")}]`);
}

/** Runs in Node and in a browser worker alike. */
export function prepareRows(tables: Table[], plan: Plan): PreparedFile {
  checkPlan(plan);
  const rows = bodyRows(tables, plan).filter((row) => isCallRow(row, plan));
  if (rows.length > MAX_ROWS) throw tooManyRows(MAX_ROWS);
  return { plan, rowCount: rows.length, pieces: cutIntoPieces(rows) };
}
