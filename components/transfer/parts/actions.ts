"use server";

import { importParts, type Piece, previewPartImport } from "@/lib/transfer/parts/import-parts";
import type { PartCounts, PartReport } from "@/lib/transfer/parts/report";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function previewPartsAction(piece: Piece): Promise<Outcome<PartReport>> {
  return perform(previewPartImport, piece);
}

export async function importPartsAction(piece: Piece, key: string): Promise<Outcome<PartCounts>> {
  return performOnce(importParts, piece, key);
}
