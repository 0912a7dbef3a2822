import { unzipSync, zipSync } from "fflate";
import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from "xlsx";
import { isRefusal, Refusal } from "@/lib/access/refusal";
import { dayFromSerial } from "./dates";
import { MAX_UNPACKED_BYTES } from "./limits";
import { addRow, columnLetters, type Row, type Table } from "./table";

const DAYS_FROM_1900_TO_1904 = 1462;
const NOT_AVAILABLE = 0x2a;

/** SheetJS unpacks whatever it is given, so it gets only parts that have been unpacked within the limit. */
function repack(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      if (unpacked <= MAX_UNPACKED_BYTES) return true;
      throw new Refusal("tooLarge", "The workbook unpacks to more than 400 MB. Save it as CSV, or split it.");
    },
  });
  if (!parts["[Content_Types].xml"]) throw new Error("Not a workbook");
  return zipSync(parts, { level: 0 });
}

function openWorkbook(bytes: Uint8Array): WorkBook {
  try {
    // Without WTF, a sheet that cannot be parsed is left out in silence.
    const options = {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
      WTF: true,
    };
    return read(repack(bytes), { type: "array", ...options });
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw new Refusal(
      "invalid",
      "The workbook is damaged, or is not an .xlsx file. Open it and save it again.",
    );
  }
}

function numberText(value: number, format: string, serialOffset: number): string {
  const day = SSF.is_date(format) && /[dy]/i.test(format) ? dayFromSerial(value + serialOffset) : null;
  if (day) return day;
  // A spreadsheet keeps 15 digits, and only 6 of a long number that has been through its CSV.
  const rounded = value >= 1e15 || (value >= 1e11 && value % 1e6 === 0);
  if (rounded) return value.toExponential().toUpperCase();
  const plain = String(Number(value.toPrecision(15)));
  if (format.endsWith("%")) return `${Number((value * 100).toPrecision(15))}%`;
  return /^0+$/.test(format) && /^\d+$/.test(plain) ? plain.padStart(format.length, "0") : plain;
}

function cellText(cell: CellObject | undefined, serialOffset: number): string {
  if (cell?.t === "e") return cell.v === NOT_AVAILABLE ? "#N/A" : "#VALUE!";
  if (cell?.v === undefined || cell.t === "z") return "";
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (typeof cell.v === "number") return numberText(cell.v, String(cell.z ?? ""), serialOffset);
  return typeof cell.v === "boolean" ? String(cell.v).toUpperCase() : cell.v;
}

function sheetRows(sheet: WorkSheet | undefined, serialOffset: number): Row[] {
  const rows: Row[] = [];
  const grid: (CellObject | undefined)[][] = sheet?.["!data"] ?? [];
  grid.forEach((row, index) => {
    const uncalculated = row.findIndex(
      (cell) => cell?.f && (cell.t === "z" || (cell.t !== "s" && cell.v === undefined)),
    );
    if (uncalculated !== -1) {
      const place = `${columnLetters(uncalculated)}${index + 1}`;
      throw new Refusal(
        "invalid",
        `Cell ${place} is a formula with no saved result. Open the workbook and save it again.`,
      );
    }
    addRow(rows, { line: index + 1, cells: Array.from(row, (cell) => cellText(cell, serialOffset)) });
  });
  return rows;
}

/** The visible sheets. Date cells become `yyyy-MM-dd`, and numbers keep all their digits however they are shown. */
export function readWorkbook(bytes: Uint8Array): Table[] {
  const { SheetNames, Sheets, Workbook } = openWorkbook(bytes);
  const serialOffset = Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0;
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((sheet) => ({
    sheet,
    rows: sheetRows(Sheets[sheet], serialOffset),
  }));
}
