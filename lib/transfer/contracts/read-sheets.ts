import { Refusal } from "@/lib/platform/access/refusal";
import { detectDateOrder, detectDecimalMark } from "@/lib/transfer/imports/reader/conventions";
import { isCallRow } from "@/lib/transfer/imports/reader/footers";
import { HEADER_SEARCH_ROWS } from "@/lib/transfer/imports/reader/limits";
import type { Column } from "@/lib/transfer/imports/reader/plan";
import { excerpt, type Row, type Table } from "@/lib/transfer/imports/reader/table";
import { readTables, type UploadedFile } from "@/lib/transfer/imports/reader/tables";
import { sheetRowOf } from "@/lib/transfer/small-sheets/sheet-row";
import { formatCount } from "@/lib/values/text";
import { columnOf } from "./headings";
import {
  COLUMN_LABELS,
  CONTRACT_COLUMNS,
  type ContractColumn,
  type ContractSheet,
  MOST_CONTRACT_ROWS,
  NEEDED_COLUMNS,
} from "./sheet";

const NO_HEADINGS =
  "No row has the headings of a register of contracts, such as Customer, Mobile and Start. Put them above the contracts, or use the template.";
const TOO_LARGE = `The sheet is too large for one import, which takes up to ${formatCount(MOST_CONTRACT_ROWS)} rows. Split it and import each part.`;
/** A request may have 4 MB. */
const MOST_BYTES = 3_500_000;

/** The call's fields that are written as these are, by which the shared reader finds a file's habits and its totals. */
const LIKE: Partial<Record<ContractColumn, Column["field"]>> = {
  mobile: "contactNumber",
  from: "purchaseDate",
  to: "purchaseDate",
  price: "collected",
};

const knownHeadings = ({ cells }: Row): number => new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size;

function headerOf({ rows }: Table): Row | undefined {
  const counts = rows.slice(0, HEADER_SEARCH_ROWS).map(knownHeadings);
  return rows[counts.indexOf(Math.max(3, ...counts))];
}

/** Serial No is also what people call the column that counts the rows. */
function countsRows(body: Row[], place: number): boolean {
  const texts = body.flatMap(({ cells }) => cells[place]?.trim() || []).slice(0, 10);
  return texts.length > 0 && texts.every((text) => /^\d{1,3}\.?$/.test(text));
}

function sheetOf(table: Table, header: Row): ContractSheet | Refusal {
  if (table.fault) return table.fault;
  const below = table.rows.filter(({ line }) => line > header.line);
  const meanings = header.cells
    .map(columnOf)
    .map((column, place) => (column === "serial" && countsRows(below, place) ? undefined : column));
  const missing = NEEDED_COLUMNS.filter((column) => !meanings.includes(column));
  if (missing.length > 0) {
    const labels = missing.map((column) => COLUMN_LABELS[column]).join(", ");
    return new Refusal(
      "invalid",
      `Line ${header.line} has no heading for: ${labels}. Add or rename the column.`,
    );
  }
  const places = CONTRACT_COLUMNS.map((column) => meanings.indexOf(column));
  const columns = header.cells.map((heading, place) => {
    const meaning = places.includes(place) && meanings[place];
    return { heading: heading.trim(), field: (meaning && LIKE[meaning]) || null } as Column;
  });
  const body = below.filter((row) => isCallRow(row, { columns }));
  const rows = body.map((row) => sheetRowOf(row, header, places)).filter(({ cells }) => cells.some(Boolean));
  if (rows.length > MOST_CONTRACT_ROWS || new Blob([JSON.stringify(rows)]).size > MOST_BYTES)
    return new Refusal("tooLarge", TOO_LARGE);
  const { order, cautions } = detectDateOrder(body, columns, table.sheet !== null);
  return {
    ...{ name: table.sheet, rows, cautions, dateOrder: order },
    decimalMark: detectDecimalMark(body, columns),
    ignoredColumns: header.cells.filter((cell, place) => cell.trim() && !places.includes(place)).map(excerpt),
  };
}

/** Every sheet that is a register. Pure, so that it can run in a browser's worker. The server judges the cells. */
export async function readContractSheets(file: UploadedFile): Promise<ContractSheet[]> {
  const tables = await readTables(file);
  const read = tables.flatMap((table) => {
    const header = headerOf(table);
    return header ? { name: table.sheet, result: sheetOf(table, header) } : [];
  });
  const unread = read.flatMap(({ name, result }) =>
    result instanceof Refusal ? `The sheet ${name} was not read. ${result.message}` : [],
  );
  const sheets = read.flatMap(({ result }) =>
    result instanceof Refusal ? [] : { ...result, cautions: [...result.cautions, ...unread] },
  );
  if (sheets.length > 0) return sheets;
  throw read[0]?.result ?? tables.find(({ fault }) => fault)?.fault ?? new Refusal("invalid", NO_HEADINGS);
}
