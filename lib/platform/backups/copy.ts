import fs from "node:fs/promises";
import path from "node:path";
import { describeFailure } from "@/lib/platform/access/problem";
import { chunksOf, fileRefusal, namesIn } from "@/lib/platform/files/local-files";
import { log } from "@/lib/platform/log/log";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { backupPath, backupsFolder } from "./automatic";
import { diskSpace } from "./disk-space";
import type { Manifest } from "./format";
import { newestFirst } from "./names";
import { prune, removeDrafts } from "./prune";
import { checkArchive, isUnusable } from "./read-backup";
import { saveBackup } from "./save-backup";
import { reachSecondFolder, secondFolder } from "./second-folder";
import { ifNoOneElseIs, NO_STATE, noteState, type PlaceState, readState } from "./state";
import { isStored, recoverStored, storeUpload } from "./stored-uploads";

// The timer and the screen are in different bundles.
const shared = globalThis as { callbookCopyingSince?: string | undefined };

/** The folder and day of the last check. A restart forgets it, and so checks again. */
let lastChecked = "";

/** When the round of copying that is under way began. A network drive may never let it end. */
export function copyingSince(): string | null {
  return shared.callbookCopyingSince ?? null;
}

/** What was noted of another folder says nothing about this one. */
export async function copyState(folder: string): Promise<PlaceState> {
  const state = await readState("copy");
  return state.folder === folder ? state : { ...NO_STATE, folder };
}

async function copyUploads({ storedUploads = [] }: Manifest, folder: string): Promise<void> {
  for (const upload of storedUploads) {
    if (await isStored(folder, upload)) continue;
    const bytes = await recoverStored(backupsFolder(), upload);
    // One lost photo must not keep the records from leaving the machine.
    if (bytes) await storeUpload(folder, upload.id, bytes);
    else log("error", "backup.failed", { reason: `The upload ${upload.id} is lost, and was not copied.` });
  }
}

/** The uploads go first, so a backup that has its name there is complete and has been read back. */
async function copyBackup(name: string, folder: string): Promise<void> {
  await copyUploads(await checkArchive(backupPath(name)), folder);
  await saveBackup(path.join(/* turbopackIgnore: true */ folder, name), chunksOf(backupPath(name)));
}

/** Removes the copies that have gone bad, so that they are made again, and fills in the newest one's uploads. */
async function checkCopies(folder: string): Promise<void> {
  let newest: Manifest | undefined;
  for (const name of newestFirst(await namesIn(folder), "daily")) {
    const file = path.join(/* turbopackIgnore: true */ folder, name);
    try {
      const manifest = await checkArchive(file);
      newest ??= manifest;
    } catch (error) {
      if (!isUnusable(error)) throw error;
      log("error", "backup.failed", { reason: error.message });
      if (name === (await readState("copy")).good?.name) await noteState("copy", { good: null });
      await fs.rm(file);
    }
  }
  if (newest) await copyUploads(newest, folder);
}

async function copyMissing(folder: string): Promise<void> {
  const { BACKUP_KEEP } = settings();
  const state = await copyState(folder);
  await noteState("copy", { ...state, wantedSince: state.wantedSince ?? new Date().toISOString() });
  const drive = await reachSecondFolder(folder, state.drive);
  await noteState("copy", { drive, space: await diskSpace(folder) });

  if (lastChecked !== folder + today()) await checkCopies(folder);
  lastChecked = folder + today();

  const { good } = await readState("local");
  const there = newestFirst(await namesIn(folder), "daily");
  const here = await namesIn(backupsFolder());
  await removeDrafts(folder);
  // Before copying too, so that lowering BACKUP_KEEP makes room on a full drive.
  if (there.length > BACKUP_KEEP) await prune(folder, "daily", BACKUP_KEEP);
  const wanted = newestFirst([...new Set([...here, ...there])], "daily").slice(0, BACKUP_KEEP);
  let failure: string | null = null;
  for (const name of wanted) {
    try {
      if (!there.includes(name)) await copyBackup(name, folder);
      if (name === good?.name) await noteState("copy", { good });
    } catch (error) {
      if (!isUnusable(error)) throw error;
      failure ??= `${error.message} Delete that file. The sound ones have been copied.`;
    }
  }
  if (wanted.some((name) => !there.includes(name))) await prune(folder, "daily", BACKUP_KEEP);
  await noteState("copy", { failure, space: await diskSpace(folder) });
}

/** Brings the second folder up to date with the daily backups, newest first. */
export async function copyToSecondFolder(): Promise<void> {
  const { BACKUP_COPY_DIR } = settings();
  // A drive that hangs then takes up one of Node's few threads for files, and not one for each try.
  if (!BACKUP_COPY_DIR || copyingSince()) return;
  shared.callbookCopyingSince = new Date().toISOString();
  try {
    await ifNoOneElseIs("copy", () => copyMissing(secondFolder(BACKUP_COPY_DIR)));
  } catch (error) {
    // A network drive's faults have the same codes as a database that is not answering.
    const isOfDrive = Boolean((error as NodeJS.ErrnoException).syscall);
    const { message } = describeFailure(isOfDrive ? fileRefusal("write", BACKUP_COPY_DIR, error) : error);
    if (message !== (await readState("copy")).failure) log("error", "backup.failed", { reason: message });
    await noteState("copy", { failure: message });
  } finally {
    shared.callbookCopyingSince = undefined;
  }
}
