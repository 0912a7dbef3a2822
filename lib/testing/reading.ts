import { unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { utils, write } from "xlsx";
import { rowReader } from "@/lib/transfer/imports/reader/read-row";
import { readTables } from "@/lib/transfer/imports/reader/tables";
import { csvOf, fileOf, prepareFile, sampleFile } from "./import-files";

export const CLOCK = { today: "2026-12-01", timeZone: "Asia/Kolkata" };

export async function read(file) {
  const { plan, pieces } = await prepareFile(file);
  return { plan, rows: pieces.flatMap((piece) => JSON.parse(piece)).map(rowReader(plan, CLOCK)) };
}
export const valuesOf = async (file) => (await read(file)).rows.map((row) => row.values ?? row.rejection);
export const one = async (change) => (await read(csvOf(change))).rows[0];

export const cleanText = Buffer.from(sampleFile("calls-clean.csv").bytes).toString();
export const cleanGrid = Papa.parse(cleanText, { skipEmptyLines: true }).data;
export const [HEADER, ROW] = Buffer.from(csvOf({}).bytes).toString().split("\r\n");

export const serial = (day) => Date.parse(day) / 86_400_000 + 25_569;

/** Each sheet is rows of cells, or a SheetJS sheet. */
export function workbookOf(sheets, workbook = {}, bookType = "xlsx") {
  const book = utils.book_new();
  for (const [name, grid] of Object.entries(sheets))
    utils.book_append_sheet(book, Array.isArray(grid) ? utils.aoa_to_sheet(grid) : grid, name);
  return fileOf(write({ ...book, Workbook: workbook }, { type: "buffer", bookType }), "calls.xlsx");
}

/** The same zipped workbook, with the text of some parts changed. */
export function withParts({ name, bytes }, changes) {
  const parts = unzipSync(bytes);
  for (const [part, change] of Object.entries(changes)) {
    parts[part] = Buffer.from(change(Buffer.from(parts[part] ?? []).toString()));
  }
  return fileOf(zipSync(parts, { level: 0 }), name);
}

export const cellsOf = async (file) => (await readTables(file))[0].rows.map(({ cells }) => cells);
