import { setImmediate as nextTurn } from "node:timers/promises";
import type { Actor } from "@/lib/access/actor";
import { authorise } from "@/lib/access/operation";
import { commitImport, type ImportResult } from "./commit";
import { prepareFile } from "./reader/pieces";
import { excerpt } from "./reader/table";
import type { UploadedFile } from "./reader/tables";
import { cancelImport, stagePiece, startImport } from "./staging";

/** Imports a whole file through the same steps that the browser takes. */
export async function importFile(actor: Actor, file: UploadedFile): Promise<ImportResult> {
  authorise(actor, startImport.roles, false);
  const { plan, rowCount, pieces } = await prepareFile(file);
  const { id } = await startImport(actor, { fileName: excerpt(file.name), plan, rowCount });
  try {
    for (const [number, rows] of pieces.entries()) {
      await stagePiece(actor, { id, number, rows });
      // The embedded database runs on this thread, so other requests get in only between pieces.
      await nextTurn();
    }
    return await commitImport(actor, { id, pieces: pieces.length, inFull: true });
  } catch (error) {
    // The first failure is the one to report. Rows left behind are cleared by a later import.
    await cancelImport(actor, { id }).catch(() => {});
    throw error;
  }
}
