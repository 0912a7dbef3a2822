import type { CellKind, CellValue } from "@/lib/platform/sheets/cells";
import type { CallFilter } from "@/lib/service/calls/filter";
import type { DayRange } from "@/lib/values/day-range";

/** A filter that an address can hold: its toggles are on or absent. */
export type LinkFilter = { [Key in keyof CallFilter]: Exclude<CallFilter[Key], false> };

export type StatementColumn = {
  key: string;
  heading: string;
  kind: CellKind;
  /** For a count: what narrows the statement's calls to the ones it counts. */
  counts?: LinkFilter;
};

export type Figures = Record<string, CellValue>;

/** A call with its `version`, or in a summary an engineer or a brand. Calls without an engineer have the id 0 there. */
export type StatementRow = Figures & { id: number };

export type Statement = {
  kind: "commission" | "brand";
  /** The engineer or brand. Without one, the statement is a summary with a row for each. */
  subject: { id: number; name: string } | null;
  period: DayRange;
  /** Gives the same calls in the call list. */
  filter: LinkFilter;
  columns: StatementColumn[];
  rows: StatementRow[];
  /** Over every row, not only this page's. */
  totals: Figures;
  page: number;
  pageSize: number;
  total: number;
  /** Closed calls that no period holds, for want of a GD date. */
  undated: { count: number; filter: LinkFilter };
};

export const STATEMENT_TITLES = { commission: "Commission statement", brand: "Brand statement" };

export function workbookName(title: string, whose: string | undefined, period: DayRange): string {
  const words = `${title} ${whose ?? "All"} ${period.from} to ${period.to}`;
  return `${words.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "_")}.xlsx`;
}

export function statementFileName({ kind, subject, period }: Statement): string {
  return workbookName(STATEMENT_TITLES[kind], subject?.name, period);
}

/** The last line of a printed or exported table. */
export function totalRow({ columns, totals }: Statement): StatementRow {
  const cells = columns.map(({ key }, index) => [key, index === 0 ? "TOTAL" : (totals[key] ?? null)]);
  return { ...Object.fromEntries(cells), id: -1 };
}
