import fs from "node:fs/promises";
import path from "node:path";
import { SYSTEM } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { fileRefusal, namesIn } from "@/lib/platform/files/local-files";
import { settings } from "@/lib/platform/settings/settings";
import { uploadPath, uploadsFolder } from "@/lib/platform/uploaded-files/disk";
import { diskSpace } from "./disk-space";
import type { StoredUpload } from "./format";
import { type AutomaticKind, backupName, kindOf } from "./names";
import { prune, removeDrafts } from "./prune";
import { peekManifest } from "./read-backup";
import { saveBackup } from "./save-backup";
import { streamBackup, streamDailyBackup } from "./write-backup";

const KEPT_OF_OTHER_KINDS = 3;
/** Room for the database to go on working. */
const SPARE_BYTES = 200_000_000;

export type AutomaticBackup = { name: string; kind: AutomaticKind; size: number; at: string };

export function backupsFolder(): string {
  return path.join(/* turbopackIgnore: true */ settings().DATA_DIR, "backups");
}

export function backupPath(name: string): string {
  return path.join(/* turbopackIgnore: true */ backupsFolder(), name);
}

/** Only the `callbook` command provides a data folder and timers. Next alone is a serverless host. */
export function hasOwnDisk(): boolean {
  return !settings().DATABASE_URL || Boolean(process.env.CALLBOOK_ROOT);
}

export function takesDailyBackups(): boolean {
  return hasOwnDisk() && settings().BACKUP_KEEP > 0;
}

/** Before an upgrade or a restore. PostgreSQL may be getting those from a machine whose disk does not last. */
export function backsUpBeforeChanges(): boolean {
  return !settings().DATABASE_URL && takesDailyBackups();
}

/** Newest first. */
export async function automaticBackups(): Promise<AutomaticBackup[]> {
  const backups: AutomaticBackup[] = [];
  for (const name of (await namesIn(backupsFolder())).sort().reverse()) {
    const kind = kindOf(name);
    const stats = kind && (await fs.stat(/* turbopackIgnore: true */ backupPath(name)).catch(() => null));
    if (kind && stats) backups.push({ name, kind, size: stats.size, at: stats.mtime.toISOString() });
  }
  return backups;
}

/** Guesses the size from the last backup or the uploads, so that a backup is not what fills the disk. */
async function checkRoom(lastSize: number, stored: Map<string, StoredUpload>): Promise<void> {
  let uploadBytes = 0;
  for (const id of (await namesIn(uploadsFolder())).filter((each) => !stored.has(each))) {
    uploadBytes += (await fs.stat(/* turbopackIgnore: true */ uploadPath(id)).catch(() => null))?.size ?? 0;
  }
  const needed = Math.max(uploadBytes, lastSize) + SPARE_BYTES;
  const space = await diskSpace(backupsFolder());
  if (space && space.free < needed) {
    const megabytes = Math.ceil(needed / 1_000_000);
    throw new Refusal("unavailable", `The disk is nearly full: a backup needs ${megabytes} MB free.`);
  }
}

/**
 * Returns the file's path. The caller holds the embedded database or has the daily turn, so any draft is a crash's.
 * Only a daily one leaves its uploads outside: the others may have to be restored by an older version.
 */
export async function takeAutomaticBackup(kind: AutomaticKind): Promise<string> {
  const folder = backupsFolder();
  await fs.mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => {
    throw fileRefusal("write", folder, error);
  });
  await removeDrafts(folder);
  const last = (await automaticBackups()).find((backup) => backup.kind === kind);
  const manifest = last && (await peekManifest(backupPath(last.name)).catch(() => undefined));
  const stored = new Map(manifest?.storedUploads?.map((upload) => [upload.id, upload]));
  await checkRoom(last?.size ?? 0, stored);
  const file = backupPath(backupName(kind));
  const chunks =
    kind === "daily" ? streamDailyBackup(folder, stored) : (await streamBackup(SYSTEM, {})).chunks;
  await saveBackup(file, chunks);
  return file;
}

export function removeOldBackups(kind: AutomaticKind): Promise<void> {
  return prune(backupsFolder(), kind, kind === "daily" ? settings().BACKUP_KEEP : KEPT_OF_OTHER_KINDS);
}
