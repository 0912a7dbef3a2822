"use server";

import { importRates, previewRateImport } from "@/lib/transfer/rates/import-rates";
import type { RateImportReport } from "@/lib/transfer/rates/sheet";
import type { SheetRow } from "@/lib/transfer/small-sheets/sheet-row";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function previewRatesAction(rows: SheetRow[]): Promise<Outcome<RateImportReport>> {
  return perform(previewRateImport, { rows });
}

export async function importRatesAction(
  rows: SheetRow[],
  key: string,
): Promise<Outcome<RateImportReport["counts"]>> {
  return performOnce(importRates, { rows }, key);
}
