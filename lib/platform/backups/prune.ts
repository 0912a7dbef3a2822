import fs from "node:fs/promises";
import path from "node:path";
import { draftTarget, namesIn } from "@/lib/platform/files/local-files";
import { type AutomaticKind, kindOf, newestFirst } from "./names";
import { isNotABackup, peekManifest } from "./read-backup";
import { removeStoredExcept } from "./stored-uploads";

// Only whoever has the turn to write in a folder calls these.

const ARCHIVE_NAME = /\.(tar|gz|tgz)$/i;

function remove(folder: string, name: string): Promise<void> {
  return fs.rm(path.join(/* turbopackIgnore: true */ folder, name), { force: true });
}

export async function removeDrafts(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (kindOf(draftTarget(name) ?? "")) await remove(folder, name);
  }
}

/** Backups that someone has renamed, so as to keep them, count too. Null if one cannot say what it needs. */
async function neededUploads(folder: string): Promise<Set<string> | null> {
  const needed = new Set<string>();
  for (const name of (await namesIn(folder)).filter((each) => ARCHIVE_NAME.test(each))) {
    try {
      const { storedUploads = [] } = await peekManifest(path.join(/* turbopackIgnore: true */ folder, name));
      for (const { sha256 } of storedUploads) needed.add(sha256);
    } catch (error) {
      if (kindOf(name) === "daily" || !isNotABackup(error)) return null;
    }
  }
  return needed;
}

/** Keeps the newest backups of a kind, and every upload that a backup in the folder needs. */
export async function prune(folder: string, kind: AutomaticKind, kept: number): Promise<void> {
  for (const name of newestFirst(await namesIn(folder), kind).slice(kept)) await remove(folder, name);
  const needed = kind === "daily" && (await neededUploads(folder));
  if (needed) await removeStoredExcept(folder, needed);
}
