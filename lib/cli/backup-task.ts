import fs from "node:fs";
import path from "node:path";
import type { Actor } from "@/lib/platform/access/actor";
import type { Summary } from "@/lib/platform/backups/format";
import { backupName } from "@/lib/platform/backups/names";
import { saveBackup } from "@/lib/platform/backups/save-backup";
import { streamBackup } from "@/lib/platform/backups/write-backup";
import { removeAbandonedDrafts } from "@/lib/platform/files/local-files";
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
