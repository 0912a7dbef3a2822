// Safe in the browser.

import type { DecimalMark } from "@/lib/transfer/imports/reader/amounts";
import type { DateOrder } from "@/lib/transfer/imports/reader/dates";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

export const MOST_CONTRACT_ROWS = 10_000;

export const COLUMN_LABELS = {
  name: "Customer",
  mobile: "Mobile",
  address: "Address",
  brand: "Brand",
  product: "Product",
  model: "Model",
  serial: "Serial",
  plan: "Plan",
  from: "Start",
  to: "End",
  months: "Months",
  years: "Years",
  period: "Period",
  price: "Amount",
  visits: "Services",
  done: "Services done",
  partsCovered: "Parts covered",
};

export type ContractColumn = keyof typeof COLUMN_LABELS;
export const CONTRACT_COLUMNS = Object.keys(COLUMN_LABELS) as ContractColumn[];
export const NEEDED_COLUMNS: ContractColumn[] = ["name", "mobile", "brand", "product", "from"];

export const cellOf = ({ cells }: SheetRow, column: ContractColumn): string =>
  cells[CONTRACT_COLUMNS.indexOf(column)] ?? "";

export function templateCsv(): string {
  const columns = CONTRACT_COLUMNS.filter((column) => column !== "years" && column !== "period");
  return `\uFEFF${columns.map((column) => COLUMN_LABELS[column]).join()}\r\n`;
}

/** What the server judges. The rows' cells are in the order of `CONTRACT_COLUMNS`. */
export type Register = {
  rows: SheetRow[];
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** Services whose day has passed count as done, whatever the file says. */
  forgetOverdue?: boolean;
};

export type ContractSheet = Register & { name: string | null; ignoredColumns: string[]; cautions: string[] };

export type Remark = { line: number; name: string; reason: string };

export type ContractCounts = Record<
  "added" | "known" | "rejected" | "calls" | "overdue" | "doneEarlier",
  number
>;

export type ContractReport = {
  counts: ContractCounts;
  /** Only the first few. */
  added: {
    line: number;
    name: string;
    appliance: string;
    from: Day;
    to: Day;
    price: Money;
    services: string;
  }[];
  rejected: Remark[];
  /** About rows that go in. */
  warnings: Remark[];
};
