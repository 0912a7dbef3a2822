import fs from "node:fs/promises";
import path from "node:path";
import type { Actor } from "@/lib/access/actor";
import { type ImportProgress, importFile } from "@/lib/imports/import-file";
import { checkFile } from "@/lib/imports/reader/limits";
import type { ImportReport } from "@/lib/imports/report";
import { holdingFile } from "@/lib/imports/turns";
import { fileRefusal } from "@/lib/storage/files";

/** The task behind `callbook import`. The file's size is checked before any of it is read. */
export async function importPath(
  actor: Actor,
  { file, update, dryRun }: { file: string; update: boolean; dryRun: boolean },
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport & { createdIds: number[] }> {
  function unreadable(error: unknown): never {
    throw fileRefusal("read", file, error);
  }
  const name = path.basename(file);
  const { size } = await fs.stat(file).catch(unreadable);
  checkFile(name, size);
  return holdingFile(size, async () => {
    const bytes = await fs.readFile(file).catch(unreadable);
    return importFile(actor, { name, bytes, update, dryRun, onProgress });
  });
}
