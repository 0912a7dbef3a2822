import { type CellObject, utils, type WorkBook, type WorkSheet } from "xlsx";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { isDoubtful } from "../cells";
import { isExportHeader } from "../headings";
import { HEADER_SEARCH_ROWS, MAX_COLUMNS, MAX_WORKBOOK_CELLS, tooManyCells } from "../limits";
import { addRow, columnLetters, type Grid, type Row } from "../table";
import { type Calendar, cellText } from "./cell-text";
import { damagedSheet } from "./unreadable";

const DAYS_FROM_1900_TO_1904 = 1462;
const FIRST_OF_MARCH_1900 = 61;

/** Values and their number formats, with nothing made for display. */
export const VALUES_ONLY = { cellNF: true, cellText: false, cellHTML: false };

/** Each row's index and its cells, in order, whether SheetJS kept the sheet as arrays or by address. */
function* rowsOf(sheet: WorkSheet): Generator<[index: string, cells: CellObject[]]> {
  if (sheet["!data"]) return yield* Object.entries<CellObject[]>(sheet["!data"]);
  const addresses: Record<string, string[]> = {};
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith("!"))) {
    const { r } = utils.decode_cell(address);
    addresses[r] ??= [];
    addresses[r].push(address);
  }
  for (const [index, inRow] of Object.entries(addresses)) {
    const cells: CellObject[] = [];
    for (const address of inRow) cells[utils.decode_cell(address).c] = sheet[address];
    yield [index, cells];
  }
}

function lacksResult(cell: CellObject | undefined): boolean {
  if (!cell?.f) return false;
  return cell.t === "z" || Number.isNaN(cell.v) || (cell.t !== "s" && cell.v === undefined);
}

/** Visits only the cells that exist, since formatting can leave an empty one 16,000 columns away. */
function readRow(row: CellObject[], line: number, calendar: Calendar): Row {
  const cells: string[] = [];
  for (const key of Object.keys(row)) {
    const index = Number(key);
    const cell = row[index];
    if (lacksResult(cell)) {
      throw new Refusal(
        "invalid",
        `Cell ${columnLetters(index)}${line} is a formula with no saved result. Open the workbook and save it again.`,
      );
    }
    const text = cellText(cell, calendar);
    if (text.trim() === "") continue;
    while (cells.length < Math.min(index, MAX_COLUMNS)) cells.push("");
    cells.push(text);
  }
  return { line, cells };
}

/** In a portal's workbook, "N/A" taken as a call number would make different calls look like duplicates. */
function markVerbatim(row: Row, cells: CellObject[]): void {
  const verbatim = row.cells.flatMap((text, at) => (cells[at]?.t === "s" && isDoubtful(text) ? at : []));
  if (verbatim.length > 0) row.verbatim = verbatim;
}

/** Date cells become year-first text, and numbers keep all their digits however they are shown. */
export function sheetGrid({ Sheets, Workbook }: WorkBook, name: string): Grid {
  const sheet = Sheets[name];
  // SheetJS leaves out a sheet that it cannot parse.
  if (!sheet) return { sheet: name, rows: [], merges: [], fault: damagedSheet() };
  const merges = (sheet["!merges"] ?? []).map(({ s, e }) => ({
    line: s.r + 1,
    lastLine: e.r + 1,
    column: s.c,
    lastColumn: e.c,
  }));
  const grid: Grid = { sheet: name, rows: [], merges };
  const calendar: Calendar = { offset: Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0 };
  let isExport = false;
  let rowsSeen = 0;
  for (const [key, cells] of rowsOf(sheet)) {
    // A fault in a title must not hide the headings, which show whether this sheet is the one wanted.
    if (++rowsSeen > HEADER_SEARCH_ROWS && grid.fault) break;
    try {
      if (!/^\d{1,7}$/.test(key)) throw damagedSheet();
      const row = readRow(cells, Number(key) + 1, calendar);
      if (row.line === 1) isExport = isExportHeader(row.cells);
      if (isExport) {
        calendar.earliest = FIRST_OF_MARCH_1900;
        markVerbatim(row, cells);
      }
      if (sheet["!rows"]?.[Number(key)]?.hidden) row.hidden = true;
      addRow(grid.rows, row);
    } catch (error) {
      grid.fault ??= isRefusal(error) ? error : damagedSheet();
    }
  }
  return grid;
}

/** Reads the sheets in turn, and stops as soon as they hold too many cells between them. */
export function readWithinLimit<Sheet>(sheets: Sheet[], readSheet: (sheet: Sheet) => Grid): Grid[] {
  let cells = 0;
  return sheets.map((sheet) => {
    const grid = readSheet(sheet);
    for (const row of grid.rows) cells += row.cells.length;
    if (cells > MAX_WORKBOOK_CELLS) throw tooManyCells();
    return grid;
  });
}

export function visibleSheets({ SheetNames, Workbook }: WorkBook): string[] {
  const hidden = new Set(Workbook?.Sheets?.flatMap(({ name, Hidden }) => (Hidden ? name : [])));
  return SheetNames.filter((name) => !hidden.has(name));
}
