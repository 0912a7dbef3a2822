import fs from "node:fs/promises";
import path from "node:path";
import type { Actor } from "@/lib/access/actor";
import { Refusal } from "@/lib/access/refusal";
import { type ImportProgress, importFile } from "@/lib/imports/import-file";
import { checkFile } from "@/lib/imports/reader/limits";
import type { ImportReport } from "@/lib/imports/report";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "Callbook is not allowed to read it",
  EISDIR: "it is a folder",
};

/** The task behind `callbook import`. The file's size is checked before any of it is read. */
export async function importPath(
  actor: Actor,
  { file, update, dryRun }: { file: string; update: boolean; dryRun: boolean },
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport & { createdIds: number[] }> {
  function unreadable({ code = "", message }: NodeJS.ErrnoException): never {
    throw new Refusal("invalid", `Cannot read ${file}: ${FILE_FAULTS[code] ?? message}.`);
  }
  const name = path.basename(file);
  checkFile(name, (await fs.stat(file).catch(unreadable)).size);
  const bytes = await fs.readFile(file).catch(unreadable);
  return importFile(actor, { name, bytes, update, dryRun, onProgress });
}
