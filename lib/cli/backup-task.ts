import fs from "node:fs";
import path from "node:path";
import type { Actor } from "@/lib/access/actor";
import type { Summary } from "@/lib/backups/format";
import { backupName } from "@/lib/backups/names";
import { saveBackup } from "@/lib/backups/save-backup";
import { streamBackup } from "@/lib/backups/write-backup";
import { removeAbandonedDrafts } from "@/lib/storage/files";
import { checkTargets, isFolder } from "./output-files";

/** The task behind `callbook backup`. */
export async function backUpToPath(
  actor: Actor,
  { target, overwrite }: { target: string; overwrite: boolean },
): Promise<{ file: string; size: number; summary: Summary }> {
  const file = isFolder(target) ? path.join(target, backupName()) : target;
  checkTargets([file], overwrite);
  await removeAbandonedDrafts(path.dirname(file));
  const summary = await saveBackup(file, (await streamBackup(actor, {})).chunks);
  return { file, size: fs.statSync(file).size, summary };
}
