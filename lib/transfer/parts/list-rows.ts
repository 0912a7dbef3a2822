// Safe in the browser.

import { type DecimalMark, provenMark } from "@/lib/transfer/imports/reader/amounts";
import { isFooter } from "@/lib/transfer/imports/reader/footers";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import type { ListColumn } from "./columns";
import { cellOf, LIST_FIELDS, type ListRow, type Place, type Section } from "./price-list";

export type ListRows = {
  rows: ListRow[];
  /** Titles, totals and notes among the parts. */
  skipped: (Place & { text: string })[];
  decimalMark: DecimalMark;
};

const TOTAL = /^(grand|sub|page)?[ -]?totals?( |:|$)/i;
const NUMBERS = ["cost", "price", "gstRate", "reorderLevel", "stock", "brandStock"] as const;

function isNoPart(written: SheetRow, code: string): boolean {
  const texts = written.cells.filter(Boolean);
  const [first = ""] = texts;
  // A band over a group of parts is one text. A code alone has a digit and no space.
  if (texts.every((text) => text === first) && !(first === code && /^\S*\d\S*$/.test(code))) return true;
  if ((code ? [code] : texts).some((text) => TOTAL.test(text))) return true;
  return /\D /.test(first) && isFooter({ line: written.line, cells: texts });
}

/** A comma only where some number proves it and none contradicts it. */
function decimalMarkOf(rows: ListRow[]): DecimalMark {
  const texts = new Set(NUMBERS.flatMap((field) => rows.map((row) => cellOf(row, field))));
  const proofs = new Set([...texts].map(provenMark));
  return proofs.has(",") && !proofs.has(".") ? "," : ".";
}

/** The parts of a list, with only the cells of its chosen columns. */
export function listRows(sections: Section[], columns: ListColumn[]): ListRows {
  const fields = new Map(columns.map(({ heading, field }) => [heading, field]));
  const hasSheets = new Set(sections.map(({ sheet }) => sheet)).size > 1;
  const rows: ListRow[] = [];
  const skipped: ListRows["skipped"] = [];
  for (const { sheet, headings, rows: body } of sections) {
    const places = LIST_FIELDS.map((field) => headings.findIndex((each) => fields.get(each) === field));
    const where = hasSheets && sheet ? { sheet: excerpt(sheet) } : {};
    for (const written of body) {
      const row = { ...written, ...where, cells: places.map((place) => written.cells[place] ?? "") };
      if (isNoPart(written, cellOf(row, "code")))
        skipped.push({ ...where, line: row.line, text: excerpt(written.cells.find(Boolean) ?? "") });
      else rows.push(row);
    }
  }
  return { rows, skipped, decimalMark: decimalMarkOf(rows) };
}
