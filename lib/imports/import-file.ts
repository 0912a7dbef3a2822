import { setImmediate as nextTurn } from "node:timers/promises";
import type { Actor } from "@/lib/access/actor";
import { authorise } from "@/lib/access/operation";
import { ADD_ONLY } from "./choices";
import { commitImport, type ImportResult, previewImport } from "./commit";
import { callRows, piecesOf } from "./reader/pieces";
import { sheetLayouts } from "./reader/plan";
import { excerpt } from "./reader/table";
import { readTables, type UploadedFile } from "./reader/tables";
import { recallChoices } from "./recall";
import { fittingMemory, rememberedPlan } from "./remembered-plan";
import { cancelImport, stagePiece, startImport } from "./staging";

export type ImportProgress =
  | { step: "reading" }
  | { step: "sending"; rows: number; percent: number }
  | { step: "checking" | "saving"; rows: number };

export type FileImport = UploadedFile & {
  update?: boolean;
  /** Reports what would happen, and leaves nothing behind. */
  dryRun?: boolean;
  onProgress?: (progress: ImportProgress) => void;
};

/** Imports a whole file through the steps that the browser takes, with the choices remembered for its headings. */
export async function importFile(
  actor: Actor,
  { update = false, dryRun = false, onProgress, ...file }: FileImport,
): Promise<ImportResult> {
  authorise(actor, startImport.roles, false);
  onProgress?.({ step: "reading" });
  const tables = await readTables(file);
  const memories = await recallChoices(actor, { layouts: sheetLayouts(tables).map(({ layout }) => layout) });
  const plan = rememberedPlan(tables, fittingMemory(tables, memories));
  const rows = callRows(tables, plan);
  const rowCount = rows.length;
  const { id } = await startImport(actor, { fileName: excerpt(file.name), plan, rowCount });
  try {
    let pieces = 0;
    for (const { text, rowsDone } of piecesOf(rows)) {
      await stagePiece(actor, { id, number: pieces++, rows: text });
      onProgress?.({
        step: "sending",
        rows: rowCount,
        percent: Math.round((rowsDone / rowCount) * 100),
      });
      // The embedded database runs on this thread, so other requests get in only between pieces.
      await nextTurn();
    }
    const staged = { id, pieces, inFull: true, mode: { ...ADD_ONLY, update } };
    onProgress?.({ step: dryRun ? "checking" : "saving", rows: rowCount });
    if (!dryRun) return await commitImport(actor, staged);
    const { samples: _, waitSeconds: __, ...report } = await previewImport(actor, staged);
    await cancelImport(actor, { id });
    return { ...report, createdIds: [] };
  } catch (error) {
    // The first failure is the one to report. Rows left behind are cleared by a later import.
    await cancelImport(actor, { id }).catch(() => {});
    throw error;
  }
}
