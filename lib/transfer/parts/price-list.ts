// Safe in the browser.

import { PART_LABELS } from "@/lib/stock/catalogue/part";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";

export const MOST_LIST_ROWS = 100_000;

export const FIELD_LABELS = { ...PART_LABELS, stock: "Stock", brandStock: "Brand's stock" } as const;

export type ListField = keyof typeof FIELD_LABELS;

export const LIST_FIELDS = Object.keys(FIELD_LABELS) as ListField[];

/** The rows under one row of headings. No two of its headings are the same. */
export type Section = { sheet: string | null; headings: string[]; rows: SheetRow[] };

export type PriceList = {
  sections: Section[];
  /** Those with no headings of a price list. */
  unreadSheets: string[];
};

/** `sheet` is set when the list has several. */
export type Place = { line: number; sheet?: string };

/** Its cells are in the order of `LIST_FIELDS`. */
export type ListRow = SheetRow & Place;

export const cellOf = ({ cells }: ListRow, field: ListField): string =>
  cells[LIST_FIELDS.indexOf(field)] ?? "";

export const describePlace = ({ line, sheet }: Place): string => `line ${line}${sheet ? ` of ${sheet}` : ""}`;

/** Equal for the codes that a spreadsheet may have made of one. */
export const looseCode = (code: string): string =>
  code.toLowerCase().replace(/\s+/g, " ").replace(/^'?0*/, "");

/** With a byte order mark, so that Excel saves it again as UTF-8. */
export function templateCsv(withCost: boolean): string {
  const fields = LIST_FIELDS.filter((field) => withCost || field !== "cost");
  return `\uFEFF${fields.map((field) => FIELD_LABELS[field]).join()}\r\n`;
}
