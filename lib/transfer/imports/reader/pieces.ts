import { Refusal } from "@/lib/platform/access/refusal";
import { closingNotes, isCallRow, repeatsTitle } from "./footers";
import { HEADER_SEARCH_ROWS, MAX_ROWS, tooManyRows } from "./limits";
import { countAmountsOnce } from "./merged-amounts";
import { type CallRow, gatherParts } from "./part-rows";
import { bodyRows, checkPlan, type Plan } from "./plan";
import type { Row, Table } from "./table";

/** Small enough for steady progress, and for others to get a turn on the embedded database. */
const PIECE_BYTES = 700_000;
/** A server action escapes the text once more, which can double it, and a request must stay under 3 MB. */
export const MAX_PIECE_BYTES = 1_400_000;

/** A file ready to send. Each piece is a run of its rows, as JSON text. */
export type PreparedFile = { plan: Plan; rowCount: number; pieces: string[] };

/** `rowsDone` counts its rows and those before it. */
export type Piece = { text: string; rowsDone: number };

/** Cuts each piece only when it is asked for. */
export function* piecesOf(rows: Row[]): Generator<Piece, undefined> {
  const scratch = new Uint8Array(MAX_PIECE_BYTES);
  const encoder = new TextEncoder();
  let run: string[] = [];
  let size = 0;
  for (const [index, row] of rows.entries()) {
    const json = JSON.stringify(row);
    const { read, written } = encoder.encodeInto(`[${json}]`, scratch);
    if (read < json.length + 2)
      throw new Refusal("tooLarge", `Line ${row.line} holds too much text for one call.`);
    size += written;
    if (size > PIECE_BYTES && run.length > 0) {
      yield { text: `[${run.join(",")}]`, rowsDone: index };
      run = [];
      size = written;
    }
    run.push(json);
  }
  if (run.length > 0) yield { text: `[${run.join(",")}]`, rowsDone: rows.length };
}

/** A row for each call: without the lines that a report adds, and with its parts gathered. */
export function callRows(tables: Table[], plan: Plan): CallRow[] {
  checkPlan(plan);
  const body = bodyRows(tables, plan).map((row) => countAmountsOnce(row, plan.columns));
  const top = tables.find(({ sheet }) => sheet === plan.sheet)?.rows.slice(0, HEADER_SEARCH_ROWS) ?? [];
  const isTitle = repeatsTitle(top.filter(({ line }) => line < plan.headerLine));
  const notes = new Set(closingNotes(body, plan.columns));
  const rows = body.filter((row) => isCallRow(row, plan) && !isTitle(row) && !notes.has(row));
  if (rows.length > MAX_ROWS) throw tooManyRows(MAX_ROWS);
  return gatherParts(rows, plan);
}

/** Runs in Node and in a browser worker alike. */
export function prepareRows(tables: Table[], plan: Plan): PreparedFile {
  const rows = callRows(tables, plan);
  return { plan, rowCount: rows.length, pieces: Array.from(piecesOf(rows), ({ text }) => text) };
}
