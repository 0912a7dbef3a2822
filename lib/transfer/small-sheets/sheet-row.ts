// Safe in the browser.

import type { Row } from "@/lib/transfer/imports/reader/table";
import { cleanText, SHORT_TEXT } from "@/lib/values/text";

/** A row as the browser sends it to be judged. Its cells are as the file wrote them. */
export type SheetRow = { line: number; cells: string[]; hidden?: boolean; overflows?: boolean };

/** A long cell is cut short, but stays long enough to be refused. */
export function sheetRowOf(row: Row, header: Row, places: number[]): SheetRow {
  return {
    line: row.line,
    cells: places.map((place) => cleanText(row.cells[place] ?? "").slice(0, 2 * SHORT_TEXT)),
    ...(row.hidden && { hidden: true }),
    ...(row.cells.length > (header.width ?? Number.POSITIVE_INFINITY) && { overflows: true }),
  };
}

/** Why a row is left out whatever its cells say. */
export function rowFault({ hidden, overflows }: SheetRow): string | null {
  if (hidden) return "The row is hidden in the sheet";
  return overflows ? "The row has more cells than there are headings. Is there a comma in an amount?" : null;
}

/** A heading without case, spaces, punctuation or a currency at its end. */
export function headingKey(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/\b(in )?(rs|inr)\b\W*$/, "")
    .replace(/[^a-z%]/g, "");
}
