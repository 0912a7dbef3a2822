import type { z } from "zod";
import type { Master } from "@/lib/directory/masters/master";
import { partInput } from "@/lib/stock/catalogue/inputs";
import type { Holding, Owner } from "@/lib/stock/catalogue/part";
import type { DecimalMark } from "@/lib/transfer/imports/reader/amounts";
import { FORMULA_ERROR, latinDigits, PLACEHOLDER } from "@/lib/transfer/imports/reader/cells";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { type Cell, readMaster } from "@/lib/transfer/small-sheets/read-master";
import { rowFault } from "@/lib/transfer/small-sheets/sheet-row";
import { exact } from "@/lib/values/quantity";
import { cellOf, FIELD_LABELS, LIST_FIELDS, type ListField, type ListRow } from "./price-list";
import { readAmount, readCount, readGstRate, readHsn, readUnit, readYesNo } from "./read-cells";

export type Reading = {
  brands: Master[];
  /** For rows that name none. */
  brandId: number | null;
  /** Of what is in the Stock column. */
  owner: Owner;
  decimalMark: DecimalMark;
  withCosts: boolean;
};

const listedInput = partInput.partial({ name: true });

/** An empty cell gives no key, so it erases nothing. */
export type Listed = { values: z.output<typeof listedInput>; stock: Holding };

/** Without the apostrophe that guards a number's zeros. */
export const codeOf = (row: ListRow): string =>
  cellOf(row, "code")
    .replace(/^'(?=\d+$)/, "")
    .replace(/\s+/g, " ");

function readCell(row: ListRow, field: ListField, reading: Reading): Cell<string | number | boolean> {
  const written = cellOf(row, field);
  if (written === "" || (field === "cost" && !reading.withCosts)) return { value: null };
  if (field === "brandId") return readMaster("brand", written, reading.brands);
  if (PLACEHOLDER.test(written)) return { value: null };
  if (FORMULA_ERROR.test(written)) return { fault: "is a formula's error" };
  const text = latinDigits(written);
  switch (field) {
    case "code":
      return { value: codeOf(row) };
    case "name":
      return { value: written };
    case "unit":
      return readUnit(text);
    case "hsn":
      return readHsn(text);
    case "gstRate":
      return readGstRate(text);
    case "returnable":
      return readYesNo(text);
    case "cost":
    case "price":
      return readAmount(text, reading.decimalMark);
    default:
      return readCount(text, reading.decimalMark, cellOf(row, "unit"));
  }
}

/** What the row says of its part, or why it cannot be read. */
export function readPartRow(row: ListRow, reading: Reading): Listed | string {
  const fault = rowFault(row);
  if (fault) return fault;
  const given: Partial<Record<ListField, unknown>> = reading.brandId ? { brandId: reading.brandId } : {};
  for (const field of LIST_FIELDS) {
    const cell = readCell(row, field, reading);
    if ("fault" in cell) return `${FIELD_LABELS[field]} "${excerpt(cellOf(row, field))}" ${cell.fault}`;
    if (cell.value !== null) given[field] = cell.value;
  }
  if (!given.code) return "The code is missing";
  const { data, error } = listedInput.safeParse(given);
  const [issue] = error?.issues ?? [];
  if (!data) return `${FIELD_LABELS[issue?.path[0] as ListField]}: ${issue?.message}`;
  const stock = { centre: 0, brand: Number(given.brandStock ?? 0) };
  stock[reading.owner] = exact(stock[reading.owner] + Number(given.stock ?? 0));
  return { values: data, stock };
}
