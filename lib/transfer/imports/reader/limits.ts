import { Refusal } from "@/lib/platform/access/refusal";
import { formatCount, LONG_TEXT } from "@/lib/values/text";

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 100 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 400 * MEGABYTE;
export const MAX_ROWS = 500_000;
export const MAX_EMBEDDED_ROWS = 100_000;
export const MAX_WORKBOOK_CELLS = 12_000_000;
/** Blank lines and line breaks inside cells count too. */
export const MAX_LINES = 5_000_000;
export const MAX_COLUMNS = 200;
export const MAX_CELL_LENGTH = LONG_TEXT;
/** How many filled rows may stand above the headings, those included. */
export const HEADER_SEARCH_ROWS = 100;

export const INVALID_FILE = "Please upload a valid CSV file";

export const IMPORTABLE_ENDINGS = [".csv", ".xlsx", ".xls", ".xlsb", ".ods", ".tsv", ".txt"];

export function hasImportableName(name: string): boolean {
  return IMPORTABLE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
}

/** The checks that need none of the file's bytes. */
export function checkFile(name: string, size: number): void {
  if (!hasImportableName(name)) throw new Refusal("invalid", INVALID_FILE);
  if (size > MAX_FILE_BYTES) {
    throw new Refusal("tooLarge", "The file is larger than 100 MB. Split it and import each part.");
  }
}

export function tooManyRows(limit: number): Refusal {
  const where = limit === MAX_EMBEDDED_ROWS ? " on the embedded database" : "";
  return new Refusal(
    "tooLarge",
    `The file has more than ${formatCount(limit)} rows, the most for one import${where}. Split it and import each part.`,
  );
}

export function tooManyColumns(line: number): Refusal {
  return new Refusal("tooLarge", `Line ${line} has more than ${MAX_COLUMNS} columns.`);
}

export function tooManyCells(): Refusal {
  const limit = formatCount(MAX_WORKBOOK_CELLS);
  return new Refusal("tooLarge", `The workbook has more than ${limit} cells. Save it as CSV, or split it.`);
}

export function unpacksTooLarge(): Refusal {
  return new Refusal("tooLarge", "The workbook unpacks to more than 400 MB. Save it as CSV, or split it.");
}
