import type { Refusal } from "@/lib/platform/access/refusal";
import {
  HEADER_SEARCH_ROWS,
  MAX_COLUMNS,
  MAX_ROWS,
  tooManyCells,
  tooManyColumns,
  tooManyRows,
} from "../limits";
import type { SheetNotes } from "../table";
import { attributeIn, countIn } from "./markup";

const EMPTY_CELL_END =
  /(<table:table-cell\b[^<>]*(?<!\/))>\s*(?:<text:p\/>|<text:p><\/text:p>)?\s*<\/table:table-cell>/g;
const SELF_CLOSED = /<table:(table-row|table-cell)(?=[\s/])([^<>]*)\/>/g;
const ROW_OR_CELL = /<(\/?)table:(table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>/g;
const MANY_SPACES = /<text:s text:c="\d{3,}"\/>/g;
const COLUMNS_REPEATED = /number-columns-repeated\s*=\s*["']([^"']*)/;

export type BoundRows = SheetNotes & { xml: string; cells: number };

/** SheetJS skips a tag that closes itself, even a row or a cell with a value. */
function spellOut(whole: string, name: string, attributes: string): string {
  if (name === "table-row") return `<table:table-row${attributes}></table:table-row>`;
  const isTyped = attributes.includes("value-type");
  if (!isTyped && !attributes.includes("table:formula")) return whole;
  // A formula with no result becomes a number with no value, so that it is noticed.
  const type = isTyped ? "" : ' office:value-type="float"';
  return `<table:table-cell${attributes}${type}><text:p></text:p></table:table-cell>`;
}

/**
 * Checks the limits on an .ods sheet before SheetJS expands its repeats: one short tag can stand for
 * a million rows. Past a limit, only the top rows are kept.
 */
export function boundRows(written: string, cellsLeft: number): BoundRows {
  const xml = written
    .replace(EMPTY_CELL_END, "$1/>")
    .replace(SELF_CLOSED, spellOut)
    .replace(MANY_SPACES, "<text:s/>");
  const hiddenLines = new Set<number>();
  let [line, repeats, column, reach] = [1, 1, 0, 0];
  let [cells, filledRows, topEnd, topCells] = [0, 0, 0, 0];
  let isHidden = false;
  const cut = (fault: Refusal): BoundRows => ({
    xml: xml.slice(0, topEnd),
    hiddenLines,
    cells: topCells,
    fault,
  });

  for (const { 0: tag, 1: closes, 2: name, 3: attributes = "", index } of xml.matchAll(ROW_OR_CELL)) {
    if (name === "table-row" && closes) {
      for (let at = 0; isHidden && reach > 0 && at < repeats; at++) hiddenLines.add(line + at);
      if (filledRows <= HEADER_SEARCH_ROWS) [topEnd, topCells] = [index + tag.length, cells];
      [line, repeats, reach] = [line + repeats, 1, 0];
    } else if (name === "table-row") {
      repeats = countIn(attributeIn(attributes, "number-rows-repeated"));
      isHidden = (attributeIn(attributes, "visibility") ?? "visible") !== "visible";
      [column, reach] = [0, 0];
    } else if (!closes) {
      column += countIn(COLUMNS_REPEATED.exec(attributes)?.[1]);
      if (name !== "table-cell" || attributes.endsWith("/")) continue;
      if (reach === 0) filledRows += repeats;
      cells += (column - reach) * repeats;
      reach = column;
      if (column > MAX_COLUMNS) return cut(tooManyColumns(line));
      if (filledRows > MAX_ROWS + HEADER_SEARCH_ROWS) return cut(tooManyRows(MAX_ROWS));
      if (cells > cellsLeft) return cut(tooManyCells());
    }
  }
  return { xml, hiddenLines, cells };
}
