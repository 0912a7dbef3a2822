"use server";

import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import type { UndoReport } from "@/lib/transfer/imports/history/undo-report";
import { type Outcome, perform } from "@/lib/web/action";

export async function undoImportAction(id: number): Promise<Outcome<UndoReport>> {
  return perform(undoImport, { id });
}
