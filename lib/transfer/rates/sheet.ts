import type { RATE_LABELS } from "@/lib/money/rates/rate";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";

// Safe in the browser.

export const MAX_RATE_ROWS = 10_000;

export type RateColumn = keyof typeof RATE_LABELS;

/** In the order of an export. */
export const RATE_COLUMNS: RateColumn[] = [
  ...(["from", "brand", "product", "serviceType", "warranty", "engineer"] as const),
  ...(["serviceCharge", "incentive", "withinDays", "commission", "commissionPercent"] as const),
];

export type RateSheet = {
  /** Their cells are in the order of `RATE_COLUMNS`. */
  rows: SheetRow[];
  ignoredColumns: string[];
  /** Set when the workbook has other sheets, which were not read. */
  sheet: string | null;
};

export type RateImportReport = {
  counts: Record<"added" | "corrected" | "known" | "rejected", number>;
  /** Each list holds only the first few. */
  added: { line: number; scope: string; from: string; amounts: string; corrects: boolean }[];
  rejected: { line: number; reason: string }[];
};
