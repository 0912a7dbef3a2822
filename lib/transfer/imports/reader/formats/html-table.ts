import { decodeHTMLStrict } from "entities/decode";
import { isRefusal } from "@/lib/platform/access/refusal";
import { MAX_COLUMNS } from "../limits";
import { addRow, type Grid, type Merge, type Row } from "../table";
import { unwrapTextFormula } from "./csv";
import type { Attributes } from "./html-tags";
import { countIn } from "./markup";

/** Builds one table of a web page from its tags, any of whose closing tags may be missing. */
export type HtmlTable = {
  grid: Grid;
  isInCell: () => boolean;
  startRow: (attributes: Attributes) => void;
  startCell: (attributes: Attributes) => void;
  write: (text: string) => void;
  endCell: () => void;
  endRow: () => void;
  /** No cell spans past the end of a `thead`, `tbody` or table. */
  endSection: () => void;
};

function shownText(written: string): string {
  // Portals leave `&` bare, as in "Oven&microwave", so only `&nbsp` counts without its semicolon.
  const decoded = decodeHTMLStrict(written.replace(/&nbsp;?/gi, " "));
  const lines = decoded.replaceAll("\u00A0", " ").split("\n");
  const text = lines.map((line) => line.trim()).join("\n");
  return unwrapTextFormula(text.trim());
}

/** `spend` is told how many cells each row takes. */
export function newHtmlTable(spend: (cells: number) => void): HtmlTable {
  const grid: Grid = { sheet: null, rows: [], merges: [] };
  /** By column, the latest cell that spans rows. */
  let spans: Merge[] = [];
  let row: Row | null = null;
  let text: string | null = null;
  let [line, column, nextColumn] = [0, 0, 0];

  function endCell(): void {
    const shown = text ? shownText(text) : "";
    text = null;
    if (!row || shown === "" || row.cells.length > MAX_COLUMNS) return;
    while (row.cells.length < Math.min(column, MAX_COLUMNS)) row.cells.push("");
    row.cells.push(shown);
  }

  function endRow(): void {
    endCell();
    spend(row?.cells.length ?? 0);
    try {
      if (row && !grid.fault) addRow(grid.rows, row);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      grid.fault = error;
    }
    row = null;
  }

  function startRow({ hidden, style = "" }: Attributes): void {
    endRow();
    row = { line: ++line, cells: [] };
    if (hidden !== undefined || /display\s*:\s*none/i.test(style)) row.hidden = true;
    nextColumn = 0;
  }

  function startCell({ colspan, rowspan }: Attributes): void {
    endCell();
    if (!row) startRow({});
    column = nextColumn;
    while ((spans[column]?.lastLine ?? 0) >= line) column++;
    nextColumn = column + countIn(colspan);
    text = "";
    const merge = { line, lastLine: line + countIn(rowspan) - 1, column, lastColumn: nextColumn - 1 };
    if (column >= MAX_COLUMNS || (merge.lastLine === line && merge.lastColumn === column)) return;
    grid.merges.push(merge);
    if (merge.lastLine > line)
      for (let at = column; at < Math.min(nextColumn, MAX_COLUMNS); at++) spans[at] = merge;
  }

  function endSection(): void {
    endRow();
    for (const merge of Object.values(spans)) merge.lastLine = Math.min(merge.lastLine, line);
    spans = [];
  }

  function write(more: string): void {
    if (text !== null) text += more;
  }

  return { grid, isInCell: () => text !== null, startRow, startCell, write, endCell, endRow, endSection };
}
