import fs from "node:fs/promises";
import path from "node:path";
import { SYSTEM } from "@/lib/access/actor";
import { Refusal } from "@/lib/access/refusal";
import { uploadPath, uploadsFolder } from "@/lib/media/storage/disk";
import { settings } from "@/lib/settings/settings";
import { DRAFT_ENDING, fileRefusal, saveFile } from "@/lib/storage/files";
import { AUTOMATIC_NAME, type AutomaticKind, backupName } from "./names";
import { streamBackup } from "./write-backup";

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

export function takesAutomaticBackups(): boolean {
  const { DATABASE_URL, BACKUP_KEEP } = settings();
  return !DATABASE_URL && BACKUP_KEEP > 0;
}

function namesIn(folder: string): Promise<string[]> {
  return fs.readdir(/* turbopackIgnore: true */ folder).catch((error) => {
    if (error.code === "ENOENT") return [];
    throw fileRefusal("read", folder, error);
  });
}

/** Newest first. Files under other names are not Callbook's to list or delete. */
export async function automaticBackups(): Promise<AutomaticBackup[]> {
  const backups: AutomaticBackup[] = [];
  for (const name of (await namesIn(backupsFolder())).sort().reverse()) {
    const kind = AUTOMATIC_NAME.exec(name)?.[1] as AutomaticKind | undefined;
    const stats = kind && (await fs.stat(/* turbopackIgnore: true */ backupPath(name)).catch(() => null));
    if (kind && stats) backups.push({ name, kind, size: stats.size, at: stats.mtime.toISOString() });
  }
  return backups;
}

/** Guesses the size from the last backup or the uploads, so that a backup is not what fills the disk. */
async function checkRoom(): Promise<void> {
  let uploadBytes = 0;
  for (const id of await namesIn(uploadsFolder())) {
    uploadBytes += (await fs.stat(/* turbopackIgnore: true */ uploadPath(id)).catch(() => null))?.size ?? 0;
  }
  const needed = Math.max(uploadBytes, (await automaticBackups())[0]?.size ?? 0) + SPARE_BYTES;
  const { bavail, bsize } = await fs.statfs(backupsFolder());
  if (bavail * bsize < needed) {
    const megabytes = Math.ceil(needed / 1_000_000);
    throw new Refusal("unavailable", `The disk is nearly full: a backup needs ${megabytes} MB free.`);
  }
}

/** Returns the file's path. Only the holder of the embedded database calls this, so any draft is a crash's. */
export async function takeAutomaticBackup(kind: AutomaticKind): Promise<string> {
  const folder = backupsFolder();
  await fs.mkdir(folder, { recursive: true, mode: 0o700 }).catch((error) => {
    throw fileRefusal("write", folder, error);
  });
  for (const name of await namesIn(folder)) {
    const isOurs = AUTOMATIC_NAME.test(name.replace(/(?<=\.gz)\..*/, ""));
    if (isOurs && name.endsWith(DRAFT_ENDING)) await fs.rm(backupPath(name), { force: true });
  }
  await checkRoom();
  const file = backupPath(backupName(kind));
  await saveFile(file, (await streamBackup(SYSTEM, {})).chunks);
  return file;
}

export async function removeOldBackups(kind: AutomaticKind): Promise<void> {
  const ofKind = (await automaticBackups()).filter((backup) => backup.kind === kind);
  const kept = kind === "daily" ? settings().BACKUP_KEEP : KEPT_OF_OTHER_KINDS;
  for (const { name } of ofKind.slice(kept)) await fs.rm(backupPath(name), { force: true });
}
