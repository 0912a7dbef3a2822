import { zipSync } from "fflate";
import { type CellObject, read, SSF, utils, type WorkBook, type WorkSheet } from "xlsx";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { isDoubtful } from "./cells";
import { serialText } from "./dates";
import { isExportHeader } from "./headings";
import { MAX_COLUMNS } from "./limits";
import { boundSheets } from "./sheet-xml";
import { addRow, columnLetters, type Row, type Table } from "./table";
import { unzipXml } from "./unzip";

const DAYS_FROM_1900_TO_1904 = 1462;
const FIRST_OF_MARCH_1900 = 61;
const ERRORS: Record<number, string> = { 7: "#DIV/0!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A" };

/** SheetJS unpacks whatever it is given, so it gets only parts that have been unpacked within the limit. */
async function repack(bytes: Uint8Array): Promise<{ zip: Uint8Array; isSparse: boolean }> {
  const { parts, isSparse } = boundSheets(await unzipXml(bytes));
  if (!parts["[Content_Types].xml"]) throw new Error("Not a workbook");
  return { zip: zipSync(parts, { level: 0 }), isSparse };
}

function damaged(): Refusal {
  return new Refusal(
    "invalid",
    "The workbook is damaged, or is not an .xlsx file. Open it and save it again.",
  );
}

async function openWorkbook(bytes: Uint8Array): Promise<WorkBook> {
  try {
    const { zip, isSparse } = await repack(bytes);
    // Without WTF, a sheet that cannot be parsed is left out in silence.
    const options = {
      dense: !isSparse,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
      WTF: true,
    };
    return read(zip, { type: "array", ...options });
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw damaged();
  }
}

type Calendar = { offset: number; earliest?: number };

function numberText(value: number, format: string, { offset, earliest }: Calendar): string {
  const day =
    SSF.is_date(format) && /[dy]/i.test(format)
      ? serialText(value + offset, /h/i.test(format), earliest)
      : null;
  if (day) return day;
  // A spreadsheet keeps 15 digits, and only 6 of a long number that has been through its CSV.
  const rounded = value >= 1e15 || (value >= 1e11 && value % 1e6 === 0);
  if (rounded) return value.toExponential().toUpperCase();
  const plain = String(Number(value.toPrecision(15)));
  if (format.endsWith("%")) return `${Number((value * 100).toPrecision(15))}%`;
  return /^0+$/.test(format) && /^\d+$/.test(plain) ? plain.padStart(format.length, "0") : plain;
}

function cellText(cell: CellObject | undefined, calendar: Calendar): string {
  if (cell?.t === "e") return ERRORS[Number(cell.v)] ?? "#VALUE!";
  if (cell?.v === undefined || cell.t === "z") return "";
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (typeof cell.v === "number") return numberText(cell.v, String(cell.z ?? ""), calendar);
  return typeof cell.v === "boolean" ? String(cell.v).toUpperCase() : cell.v;
}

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

/** Visits only the cells that exist, since formatting can leave an empty one 16,000 columns away. */
function readRow(row: CellObject[], line: number, calendar: Calendar): Row {
  const cells: string[] = [];
  for (const key of Object.keys(row)) {
    const index = Number(key);
    const cell = row[index];
    if (cell?.f && (cell.t === "z" || (cell.t !== "s" && cell.v === undefined))) {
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

function sheetRows(sheet: WorkSheet | undefined, offset: number): Row[] {
  const rows: Row[] = [];
  let isExport = false;
  for (const [key, cells] of rowsOf(sheet ?? {})) {
    if (!/^\d{1,7}$/.test(key)) throw damaged();
    const row = readRow(cells, Number(key) + 1, {
      offset,
      earliest: isExport ? FIRST_OF_MARCH_1900 : undefined,
    });
    if (row.line === 1) isExport = isExportHeader(row.cells);
    // In a portal's workbook, "N/A" taken as a call number would make different calls look like duplicates.
    const verbatim = isExport
      ? row.cells.flatMap((text, at) => (cells[at]?.t === "s" && isDoubtful(text) ? at : []))
      : [];
    addRow(rows, verbatim.length > 0 ? { ...row, verbatim } : row);
  }
  return rows;
}

/** The visible sheets. Date cells become `yyyy-MM-dd` with any time, and numbers keep all their digits however they are shown. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const { SheetNames, Sheets, Workbook } = await openWorkbook(bytes);
  const serialOffset = Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0;
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((sheet) => ({
    sheet,
    rows: sheetRows(Sheets[sheet], serialOffset),
  }));
}
