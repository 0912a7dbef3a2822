import { Refusal } from "@/lib/platform/access/refusal";
import { formatCount } from "@/lib/values/text";
import {
  HEADER_SEARCH_ROWS,
  MAX_CELL_LENGTH,
  MAX_COLUMNS,
  MAX_ROWS,
  tooManyColumns,
  tooManyRows,
} from "./limits";

export type Row = {
  /** Where the row starts: its line in a text file, or its number in a sheet. */
  line: number;
  /** Up to the last one that holds something. */
  cells: string[];
  /** How many cells a text file wrote, empty ones included. A sheet's cells cannot slip, so it has none. */
  width?: number;
  /** The cells that look like a placeholder or a spreadsheet's damage, but are known to be plain text. */
  verbatim?: number[];
  /** Hidden in its sheet, by hand or by a filter. */
  hidden?: true;
  /** The cells whose text comes from a merged cell that starts in an earlier row. */
  copied?: number[];
};

/** A CSV file or one sheet of a workbook, without its blank rows. */
export type Table = {
  sheet: string | null;
  rows: Row[];
  /** Why it cannot be imported. It then has only enough rows to tell whether it is the sheet wanted. */
  fault?: Refusal;
};

/** Cells shown as one: from `line` to `lastLine`, and from the index `column` to `lastColumn`. */
export type Merge = { line: number; lastLine: number; column: number; lastColumn: number };

/** A table as its file holds it, with a merged cell's text only in its top left corner. */
export type Grid = Table & { merges: Merge[] };

/** What was learnt of a sheet before SheetJS read it. */
export type SheetNotes = { hiddenLines: Set<number>; fault?: Refusal };

export function withNotes(grid: Grid, { hiddenLines, fault }: SheetNotes): Grid {
  for (const row of grid.rows) if (hiddenLines.has(row.line)) row.hidden = true;
  return fault ? { ...grid, fault } : grid;
}

/** Adds a row unless it is blank, and refuses the file as soon as it passes a limit. */
export function addRow(rows: Row[], row: Row): void {
  const { line, cells } = row;
  cells.length = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  if (cells.length === 0) return;
  if (cells.length > MAX_COLUMNS) throw tooManyColumns(line);
  if (cells.some((cell) => cell.length > MAX_CELL_LENGTH)) {
    const limit = formatCount(MAX_CELL_LENGTH);
    throw new Refusal("tooLarge", `Line ${line} has a cell of more than ${limit} characters.`);
  }
  if (rows.push(row) > MAX_ROWS + HEADER_SEARCH_ROWS) throw tooManyRows(MAX_ROWS);
}

/** A piece of the file, made short and safe enough to quote in a message and to store. */
export function excerpt(text: string): string {
  const short = text.length > 120 ? `${text.slice(0, 119)}…` : text;
  return short.replace(/[\0\p{Surrogate}]/gu, "\uFFFD").trim();
}

/** The letters that a spreadsheet shows over the column at this index. */
export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26))
  );
}
