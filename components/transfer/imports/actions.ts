"use server";

import { commitImport, type ImportResult, previewImport } from "@/lib/transfer/imports/commit";
import type { ImportPreview } from "@/lib/transfer/imports/report";
import { cancelImport, stagePiece, startImport } from "@/lib/transfer/imports/staging";
import { type Outcome, perform } from "@/lib/web/action";

export async function startImportAction(
  input: Parameters<typeof startImport>[1],
): Promise<Outcome<{ id: number }>> {
  return perform(startImport, input);
}

export async function stagePieceAction(input: Parameters<typeof stagePiece>[1]): Promise<Outcome<void>> {
  return perform(stagePiece, input);
}

export async function previewImportAction(
  input: Parameters<typeof previewImport>[1],
): Promise<Outcome<ImportPreview>> {
  return perform(previewImport, input);
}

export async function commitImportAction(
  input: Parameters<typeof commitImport>[1],
): Promise<Outcome<ImportResult>> {
  return perform(commitImport, input);
}

export async function cancelImportAction(input: Parameters<typeof cancelImport>[1]): Promise<Outcome<void>> {
  return perform(cancelImport, input);
}
