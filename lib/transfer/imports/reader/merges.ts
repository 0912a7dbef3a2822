import { findHeader } from "./header";
import { joinHeadingRows } from "./heading-rows";
import { MAX_WORKBOOK_CELLS, tooManyCells } from "./limits";
import type { Grid, Merge, Row, Table } from "./table";

const TOTAL = /^\s*(grand|sub|page)?[ -]?totals?\s*:?\s*$/i;

/** A footer or a band between groups of calls: a few merged cells that cover most of the table's width. */
function isBanner({ cells }: Row, merges: Merge[], header: Row): boolean {
  const filled = cells.filter(Boolean).length;
  const across = merges.filter(({ column, lastColumn }) => lastColumn > column && cells[column]);
  const covered = across.reduce((sum, { column, lastColumn }) => sum + lastColumn - column + 1, 0);
  const isFew = filled <= 3 && filled * 2 < header.cells.filter(Boolean).length;
  return isFew && across.length === filled && covered > header.cells.length / 2;
}

function byFirstLine(merges: Merge[]): Map<number, Merge[]> {
  const starting = new Map<number, Merge[]>();
  for (const merge of merges) {
    if (!starting.get(merge.line)?.push(merge)) starting.set(merge.line, [merge]);
  }
  return starting;
}

/** Copies each merged cell down, but only into rows that hold something of their own, so it never makes a call. */
function fillBody(table: Table, merges: Merge[], header: Row): Table {
  const starting = byFirstLine(merges);
  const running = new Map<number, { text: string; lastLine: number }>();
  const rows: Row[] = [];
  let added = 0;
  for (const row of table.rows) {
    const { line, cells } = row;
    const own = (line > header.line && starting.get(line)) || [];
    if (own.length > 0 && isBanner(row, own, header)) continue;
    rows.push(row);
    // With a call's date, a TOTAL row would pass for a call.
    const isTotal = running.size > 0 && TOTAL.test(cells.find(Boolean) ?? "");
    for (const [column, { text, lastLine }] of running) {
      if (line > lastLine) running.delete(column);
      if (line > lastLine || isTotal) continue;
      // Some programs keep the value in every cell under the merge.
      if (cells[column] && cells[column] !== text) continue;
      added += Math.max(1, column + 1 - cells.length);
      while (cells.length < column) cells.push("");
      cells[column] = text;
      row.copied ??= [];
      row.copied.push(column);
    }
    if (added > MAX_WORKBOOK_CELLS) return { ...table, rows, fault: tooManyCells() };
    for (const { column, lastLine } of own) {
      const text = cells[column];
      if (text && lastLine > line) running.set(column, { text, lastLine });
    }
  }
  return { ...table, rows };
}

/** The table as a person reads it: one row of headings, and in each row the merged cells that reach it. */
export function unmerge(grid: Grid): Table {
  const { merges, ...rest } = grid;
  const table = { ...rest, rows: joinHeadingRows(grid) };
  const header = merges.length > 0 && findHeader(table).header;
  return header ? fillBody(table, merges, header) : table;
}
