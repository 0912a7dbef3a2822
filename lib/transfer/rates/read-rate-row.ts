import type { Master } from "@/lib/directory/masters/master";
import { findByName, nameKey } from "@/lib/directory/masters/spelling";
import { rateInput } from "@/lib/money/rates/inputs";
import { type NewRate, RATE_LABELS, SCOPE_KINDS, type ScopeKind } from "@/lib/money/rates/rate";
import { settings } from "@/lib/platform/settings/settings";
import { plainAmount } from "@/lib/transfer/imports/reader/amounts";
import { PLACEHOLDER } from "@/lib/transfer/imports/reader/cells";
import { type DateOrder, readDate } from "@/lib/transfer/imports/reader/dates";
import { excerpt } from "@/lib/transfer/imports/reader/table";
import { normalisePhone } from "@/lib/values/phone";
import { RATE_COLUMNS, type RateColumn, type SheetRow } from "./sheet";

export type Reading = { masters: Record<ScopeKind, Master[]>; dateOrder: DateOrder };

type Cell = { value: string | number | null } | { fault: string };

const ANY = /^(any|all|\*)$/i;

function engineersCalled(crew: Master[], text: string): Master[] {
  const mobile = normalisePhone(/\((\d{10})\)$/.exec(text)?.[1] ?? text);
  return crew.filter(({ name, phone }) => nameKey(name) === nameKey(text) || phone === mobile);
}

/** A name that is unknown is never made a new master: a slip would give a rate that fits no call. */
function readMaster(kind: ScopeKind, text: string, masters: Master[]): Cell {
  const present =
    kind === "engineer" ? engineersCalled(masters, text) : [findByName(masters, text) ?? []].flat();
  const former = masters.filter(({ formerNames }) =>
    formerNames.some((name) => nameKey(name) === nameKey(text)),
  );
  const [master, other] = present.length > 0 ? present : former;
  if (other) return { fault: "fits more than one. Give the mobile instead" };
  if (master) return { value: master.id };
  return ANY.test(text) || PLACEHOLDER.test(text) ? { value: null } : { fault: "is not in Callbook" };
}

function readCell(column: RateColumn, text: string, { masters, dateOrder }: Reading): Cell {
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
export function readRateRow({ cells, hidden, overflows }: SheetRow, reading: Reading): NewRate | string {
  if (hidden) return "The row is hidden in the sheet";
  if (overflows) return "The row has more cells than there are headings. Is there a comma in an amount?";
  const texts = Object.fromEntries(RATE_COLUMNS.map((column, place) => [column, cells[place] ?? ""]));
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
