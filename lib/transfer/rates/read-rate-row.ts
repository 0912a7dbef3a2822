import type { Master } from "@/lib/directory/masters/master";
import { rateInput } from "@/lib/money/rates/inputs";
import { type NewRate, RATE_LABELS, SCOPE_KINDS, type ScopeKind } from "@/lib/money/rates/rate";
import { settings } from "@/lib/platform/settings/settings";
import { plainAmount } from "@/lib/transfer/imports/reader/amounts";
import { PLACEHOLDER } from "@/lib/transfer/imports/reader/cells";
import { type DateOrder, readDate } from "@/lib/transfer/imports/reader/dates";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { type Cell, readMaster } from "@/lib/transfer/small-sheets/read-master";
import { rowFault, type SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import { RATE_COLUMNS, type RateColumn } from "./sheet";

export type Reading = { masters: Record<ScopeKind, Master[]>; dateOrder: DateOrder };

function readCell(column: RateColumn, text: string, { masters, dateOrder }: Reading): Cell<string | number> {
  if (text === "") return { value: null };
  const kind = SCOPE_KINDS.find((each) => each === column);
  if (kind) return readMaster(kind, text, masters[kind]);
  if (PLACEHOLDER.test(text)) return { value: null };
  if (column === "commissionPercent") return { value: text };
  if (column === "withinDays") return { value: text.replace(/\s*days?$/i, "") };
  const value = column === "from" ? readDate(text, dateOrder, settings().TIME_ZONE) : plainAmount(text, ".");
  return value ? { value } : { fault: column === "from" ? "is not a date" : "is not an amount" };
}

/** The rate, or why the row gives none. */
export function readRateRow(row: SheetRow, reading: Reading): NewRate | string {
  const fault = rowFault(row);
  if (fault) return fault;
  const texts = Object.fromEntries(RATE_COLUMNS.map((column, place) => [column, row.cells[place] ?? ""]));
  if (texts.commission?.endsWith("%") && !texts.commissionPercent) {
    Object.assign(texts, { commission: "", commissionPercent: texts.commission });
  }
  const values: Record<string, unknown> = {};
  for (const column of RATE_COLUMNS) {
    const text = texts[column] ?? "";
    const cell = readCell(column, text, reading);
    if ("fault" in cell) return `${RATE_LABELS[column]} "${excerpt(text)}" ${cell.fault}`;
    values[column in reading.masters ? `${column}Id` : column] = cell.value;
  }
  const { data, error } = rateInput.safeParse(values);
  const [issue] = error?.issues ?? [];
  return data ?? `${RATE_LABELS[issue?.path[0] as RateColumn]}: ${issue?.message}`;
}
