"use server";

import { addEngineers } from "@/lib/transfer/engineers/add-engineers";
import { renewFirstPasswords } from "@/lib/transfer/engineers/first-passwords";
import {
  type CoveragePreview,
  importCoverage,
  previewCoverageImport,
} from "@/lib/transfer/engineers/import-coverage";
import type { CoverageRow, NewEngineer, Slip } from "@/lib/transfer/engineers/roster";
import { type Outcome, perform } from "@/lib/web/action";

export async function addEngineersAction(engineers: NewEngineer[]): Promise<Outcome<Slip[]>> {
  return perform(addEngineers, { engineers });
}

export async function renewFirstPasswordsAction(ids: number[]): Promise<Outcome<Slip[]>> {
  return perform(renewFirstPasswords, { ids });
}

export async function previewCoverageAction(rows: CoverageRow[]): Promise<Outcome<CoveragePreview>> {
  return perform(previewCoverageImport, { rows });
}

export async function importCoverageAction(rows: CoverageRow[]): Promise<Outcome<unknown>> {
  return perform(importCoverage, { rows });
}
