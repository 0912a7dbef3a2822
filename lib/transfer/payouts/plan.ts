import type { Verdict } from "@/lib/money/claims/claim";
import type { Terms } from "@/lib/money/claims/terms";
import type { DecimalMark } from "../imports/reader/amounts";

export const PAYOUT_FIELDS = ["callNumber", "amount", "gst", "deduction", "tds", "status", "reason"] as const;
export type PayoutField = (typeof PAYOUT_FIELDS)[number];

export const FIELD_LABELS: Record<PayoutField, string> = {
  callNumber: "Call number",
  amount: "Amount",
  gst: "GST",
  deduction: "Deduction",
  tds: "TDS",
  status: "Status",
  reason: "Reason",
};

/** Several columns of these add up, as CGST and SGST do, or a charge and its incentive. */
export const ADDED_FIELDS: readonly PayoutField[] = ["amount", "gst", "deduction", "tds", "reason"];

export const MONEY_FIELDS: readonly PayoutField[] = ["amount", "gst", "deduction", "tds"];

export type PayoutColumn = { heading: string; field: PayoutField | null };

/** What a person can correct, and a source remembers. */
export type Settings = {
  columns: PayoutColumn[];
  terms: Terms;
  /** What the brand's words for a line's status mean, by `statusKey`, where that is not the guess. */
  statuses: Record<string, Verdict>;
};

/** All that the server needs to read a file's rows. */
export type PayoutPlan = Settings & {
  decimalMark: DecimalMark;
  /** The columns that write a deduction or TDS with a minus. */
  negated: number[];
};

export type PayoutSource = Settings & {
  id: number;
  name: string;
  fileName: string;
  brandId: number;
  brand: string;
};

export function withField(columns: PayoutColumn[], index: number, field: PayoutField | null): PayoutColumn[] {
  const isSingle = field !== null && !ADDED_FIELDS.includes(field);
  return columns.map((column, at) => {
    if (at === index) return { ...column, field };
    return isSingle && column.field === field ? { ...column, field: null } : column;
  });
}

export function hasField(columns: PayoutColumn[], field: PayoutField): boolean {
  return columns.some((column) => column.field === field);
}

/** What must be answered before a line can be read. */
export function whatIsMissing({ columns, terms }: Settings): string | null {
  if (!hasField(columns, "callNumber")) return "Choose the column that holds the call number.";
  if (!hasField(columns, "amount")) return "Choose the column that holds the amount paid.";
  if (terms.gstIncluded && terms.gstRate === null && !hasField(columns, "gst"))
    return "Give the rate of GST, or choose the column that holds it.";
  if (terms.tdsTakenOff && terms.tdsRate === null && !hasField(columns, "tds"))
    return "Choose the column that holds the TDS, or give its rate.";
  return null;
}
