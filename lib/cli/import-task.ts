import fs from "node:fs/promises";
import path from "node:path";
import type { Actor } from "@/lib/platform/access/actor";
import { fileRefusal } from "@/lib/platform/files/local-files";
import { type FileImport, type ImportProgress, importFile } from "@/lib/transfer/imports/import-file";
import { checkFile } from "@/lib/transfer/imports/reader/limits";
import type { ImportReport } from "@/lib/transfer/imports/report";
import { holdingFile } from "@/lib/transfer/imports/turns";

/** The task behind `callbook import`. The file's size is checked before any of it is read. */
export async function importPath(
  actor: Actor,
  { file, ...options }: { file: string } & Pick<FileImport, "update" | "settled" | "actualHolds" | "dryRun">,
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
    return importFile(actor, { name, bytes, ...options, onProgress });
  });
}
