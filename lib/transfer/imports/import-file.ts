import { setImmediate as nextTurn } from "node:timers/promises";
import type { Actor } from "@/lib/platform/access/actor";
import { authorise } from "@/lib/platform/access/operation";
import { type ActualHolds, ADD_ONLY } from "./choices";
import { commitImport, type ImportResult, previewImport } from "./commit";
import { checkFile } from "./reader/limits";
import type { Reading } from "./reader/reading";
import { excerpt } from "./reader/table";
import type { UploadedFile } from "./reader/tables";
import { listSources } from "./sources/manage";
import { cancelImport, stagePiece, startImport } from "./staging";
import { withReader } from "./with-reader";

export type ImportProgress =
  | { step: "reading" }
  | { step: "sending"; rows: number; percent: number }
  | { step: "checking" | "saving"; rows: number };

export type FileImport = UploadedFile & {
  update?: boolean;
  /** Nobody owes the cash on new calls that are already closed. */
  settled?: boolean;
  /** For this file only. Without it, what its source remembers. */
  actualHolds?: ActualHolds;
  /** Reports what would happen, and leaves nothing behind. */
  dryRun?: boolean;
  onProgress?: (progress: ImportProgress) => void;
};

type StagedFile = { id: number; pieces: number; rows: number; sourceId?: number };

async function cancelOnFailure<Result>(
  actor: Actor,
  id: number,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    // The first failure is the one to report. Rows left behind are cleared by a later import.
    await cancelImport(actor, { id }).catch(() => {});
    throw error;
  }
}

async function stageFile(
  actor: Actor,
  reader: Reading,
  { name, bytes, onProgress }: FileImport,
): Promise<StagedFile> {
  await reader.open({ name, bytes });
  const { plan, rowCount: rows, sourceId } = await reader.plan(await listSources(actor, {}));
  const { id } = await startImport(actor, { fileName: excerpt(name), plan, rowCount: rows });
  return cancelOnFailure(actor, id, async () => {
    let pieces = 0;
    for (let piece = await reader.nextPiece(); piece; pieces++) {
      // The reader cuts the next piece while this one is stored.
      const coming = reader.nextPiece();
      coming.catch(() => {});
      await stagePiece(actor, { id, number: pieces, rows: piece.text });
      onProgress?.({ step: "sending", rows, percent: Math.round((piece.rowsDone / rows) * 100) });
      // The embedded database runs on this thread, so other requests get in only between pieces.
      await nextTurn();
      piece = await coming;
    }
    return { id, pieces, rows, sourceId };
  });
}

/** Imports a whole file through the steps that the browser takes, as its source was read before. */
export async function importFile(actor: Actor, file: FileImport): Promise<ImportResult> {
  const { update = false, settled = false, dryRun = false, actualHolds, onProgress } = file;
  authorise(actor, startImport);
  checkFile(file.name, file.bytes.length);
  onProgress?.({ step: "reading" });
  const { id, pieces, rows, sourceId } = await withReader((reader) => stageFile(actor, reader, file));
  return cancelOnFailure(actor, id, async () => {
    const answers = { mode: { ...ADD_ONLY, update }, source: { id: sourceId }, settled, actualHolds };
    const staged = { id, pieces, inFull: true, guess: "unattended" as const, ...answers };
    onProgress?.({ step: dryRun ? "checking" : "saving", rows });
    if (!dryRun) return commitImport(actor, staged);
    const { samples: _, waitSeconds: __, historySeen: ___, ...report } = await previewImport(actor, staged);
    await cancelImport(actor, { id });
    return { ...report, createdIds: [] };
  });
}
