import path from "node:path";
import { SYSTEM } from "@/lib/platform/access/actor";
import { isRefusal } from "@/lib/platform/access/refusal";
import type { Summary } from "@/lib/platform/backups/format";
import { newestFirst } from "@/lib/platform/backups/names";
import { type Backup, readBackup } from "@/lib/platform/backups/read-backup";
import { type Restored, restoreBackup } from "@/lib/platform/backups/restore";
import { closeDatabase, isFolderInUse, openDatabase, rootCause } from "@/lib/platform/database/lifecycle";
import { namesIn } from "@/lib/platform/files/local-files";
import { settings } from "@/lib/platform/settings/settings";
import { formatInstant } from "@/lib/values/day";
import { formatSize } from "@/lib/values/size";
import { countOf } from "@/lib/values/text";
import { type Flags, typedPath } from "./arguments";
import { INCOMPLETE } from "./exit-codes";
import { isFolder } from "./output-files";
import { runTask } from "./task-channel";

function contentsOf({ rows, uploads }: Summary): string {
  return `${countOf(rows.calls ?? 0, "call")} and ${countOf(uploads, "upload")}`;
}

function description({ manifest, summary }: Backup): string {
  return `${contentsOf(summary)}, as of ${formatInstant(manifest.createdAt, settings().TIME_ZONE)}`;
}

function leftOut(what: string): void {
  console.error(`Left out: ${what}.`);
  process.exitCode = INCOMPLETE;
}

function reportMissingUploads({
  summary,
  lostUploads = 0,
}: {
  summary: Summary;
  lostUploads?: number;
}): void {
  const neverSaved = summary.missingUploads - lostUploads;
  if (neverSaved > 0)
    leftOut(`${countOf(neverSaved, "upload")} that DATA_DIR did not have when the backup was taken`);
  if (lostUploads > 0)
    leftOut(
      `${countOf(lostUploads, "upload")}, missing or damaged in the uploads folder that belongs beside a daily backup`,
    );
}

export async function backUp([target = ""]: string[], flags: Flags): Promise<void> {
  const input = { target: typedPath(target), overwrite: flags.has("--overwrite") };
  const { file, size, summary } = await runTask("backUpToPath", input);
  console.log(`Saved ${contentsOf(summary)} in ${file} (${formatSize(size)}).`);
  reportMissingUploads({ summary });
}

async function restoreFrom(file: string, overwrite: boolean): Promise<Restored> {
  await openDatabase({ migrate: false }).catch((error) => {
    if (!isFolderInUse(error)) throw error;
    throw new Error(`${settings().DATA_DIR} is in use by a running Callbook. Stop it, then restore.`);
  });
  console.error("Checking and restoring. A large backup takes a few minutes.");
  try {
    return await restoreBackup(SYSTEM, { file, overwrite });
  } catch (error) {
    throw isRefusal(error) ? error : new Error(`The restore failed: ${rootCause(error)}`);
  } finally {
    await closeDatabase();
  }
}

export async function restore([typed = ""]: string[], flags: Flags): Promise<void> {
  const file = typedPath(typed);
  const [newest] = isFolder(file) ? newestFirst(await namesIn(file), "daily") : [];
  if (newest) throw new Error(`${file} is a folder. Its newest daily backup is ${path.join(file, newest)}`);
  if (flags.has("--check")) {
    const backup = await readBackup(file);
    const verdict = backup.lostUploads > 0 ? "an incomplete" : "a sound";
    console.log(`${file} is ${verdict} backup of ${description(backup)}.`);
    reportMissingUploads(backup);
    return;
  }
  const restored = await restoreFrom(file, flags.has("--overwrite"));
  console.log(`Restored ${description(restored)}.`);
  if (restored.replacedData) console.log(`What was there before is in ${restored.replacedData}`);
  if (restored.stoppedMessages > 0) {
    const messages = countOf(restored.stoppedMessages, "waiting message");
    console.log(`${messages} will not be sent, in case of having left since the backup.`);
  }
  reportMissingUploads(restored);
  if (restored.skippedTables.length > 0) {
    leftOut(`tables that are not Callbook's: ${JSON.stringify(restored.skippedTables)}`);
  }
}
