import type { Master } from "@/lib/directory/masters/master";
import type { CallField } from "@/lib/service/calls/fields";
import {
  type Clock,
  FORMULA_ERROR,
  latinDigits,
  PLACEHOLDER,
  ROUNDED_CODE,
  readCell,
  type Style,
} from "@/lib/transfer/imports/reader/cells";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { readYesNo } from "@/lib/transfer/parts/read-cells";
import { type Cell, readMaster } from "@/lib/transfer/small-sheets/read-master";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import { SHORT_TEXT, textFault } from "@/lib/values/text";
import { COLUMN_LABELS, CONTRACT_COLUMNS, type ContractColumn, cellOf } from "./sheet";

export type CellReading = { masters: Record<"brand" | "product", Master[]>; style: Style; clock: Clock };

type Counted = "brand" | "product" | "months" | "years" | "period" | "visits" | "done";

/** An empty cell gives no key. A master is its id, and `years` and `period` are in months. */
export type Cells = Partial<
  Record<Counted, number> & Record<Exclude<ContractColumn, Counted | "partsCovered">, string>
> & { partsCovered?: boolean };

/** What the trade calls a contract with parts and one without. */
export function coversParts(text: string): boolean | undefined {
  if (/\b(no[nt]|without)[ -]?(comp|covered|included|parts|spares)|labou?r only|only labou?r/i.test(text))
    return false;
  return /^(comprehensive|camc|covered|included)\b|\bwith (parts|spares)/i.test(text) || undefined;
}

function readMonths(text: string, column: ContractColumn): Cell<number> {
  const [, figure, unit] = /^(\d+(?:\.\d+)?) ?(?:(m)(?:onths?|ths?)?|y(?:ears?|rs?)?)?\.?$/i.exec(text) ?? [];
  const isBare = /\d$/.test(text);
  if (figure && isBare && column === "period" && Number(figure) < 6)
    return { fault: "could be months or years. Write which" };
  const value = Number(figure) * ((isBare ? column === "years" : !unit) ? 12 : 1);
  return Number.isInteger(value) && value > 0 && value < 1200
    ? { value }
    : { fault: "is not a term such as 12 months or 1 year" };
}

function readCount(text: string): Cell<number> {
  const [, digits] = /^(\d{1,3})(?:[.,]0+)? ?(?:services?|visits?|nos?\.?)?$/i.exec(text) ?? [];
  return digits ? { value: Number(digits) } : { fault: "is not a number of services" };
}

function asCallField(text: string, field: CallField, { style, clock }: CellReading): Cell<string> {
  const read = readCell(text, field, style, clock);
  if (!("fault" in read)) return read;
  const isPlain = field === "contactNumber" && !read.fault.includes("rounded");
  return { fault: isPlain ? "is not a mobile of 10 digits" : `cannot be read. ${read.fault}` };
}

function readOne(written: string, column: ContractColumn, reading: CellReading): Cell<unknown> {
  if (column === "brand" || column === "product") return readMaster(column, written, reading.masters[column]);
  const text = latinDigits(written);
  if (PLACEHOLDER.test(text))
    return { value: /^(nil|none)$/i.test(text) && /visits|done/.test(column) ? 0 : null };
  if (FORMULA_ERROR.test(text)) return { fault: "is a formula's error" };
  switch (column) {
    case "mobile":
      return asCallField(text, "contactNumber", reading);
    case "from":
    case "to":
      return asCallField(text, "purchaseDate", reading);
    case "price":
      return asCallField(text, "collected", reading);
    case "months":
    case "years":
    case "period":
      return readMonths(text, column);
    case "visits":
    case "done":
      return readCount(text);
    case "partsCovered": {
      const value = coversParts(text);
      return value === undefined ? readYesNo(text) : { value };
    }
    default: {
      if (column === "serial" && ROUNDED_CODE.test(text))
        return { fault: "was rounded by a spreadsheet. Format the column as text" };
      // The browser cuts a cell at twice the short length.
      const fault = textFault(
        written,
        column === "address" ? Math.min(1000, 2 * SHORT_TEXT - 1) : SHORT_TEXT,
      );
      const value = column === "serial" ? text.replace(/^'(?=\d+$)/, "") : written;
      return fault ? { fault: `cannot be stored. ${fault}` } : { value };
    }
  }
}

/** The row's values, or why one cannot be read. */
export function readCells(row: SheetRow, reading: CellReading): Cells | string {
  const cells: Record<string, unknown> = {};
  for (const column of CONTRACT_COLUMNS) {
    const text = cellOf(row, column);
    // Beside an end, the term is only another way to say it.
    if (text === "" || (cells.to && /months|years|period/.test(column))) continue;
    const cell = readOne(text, column, reading);
    if ("fault" in cell) return `${COLUMN_LABELS[column]} "${excerpt(text)}" ${cell.fault}`;
    if (cell.value !== null) cells[column] = cell.value;
  }
  return cells;
}
