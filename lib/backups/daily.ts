import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { SYSTEM } from "@/lib/access/actor";
import { query } from "@/lib/access/operation";
import { describeFailure } from "@/lib/access/problem";
import { log } from "@/lib/log/log";
import { today } from "@/lib/settings/today";
import { automaticBackups, removeOldBackups, takeAutomaticBackup, takesAutomaticBackups } from "./automatic";

const CHECK_EVERY_MS = 30 * 60_000;

// The timer and the screen are in different bundles.
const shared = globalThis as { callbookBackupFailure?: string | undefined };

/** Why the last attempt at a daily backup failed, if it did. */
export function dailyBackupFailure(): string | null {
  return shared.callbookBackupFailure ?? null;
}

/** A database without calls gets none, which would in time push out the backups of a lost one. */
export const isDailyBackupDue = query({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<boolean> {
    if (!takesAutomaticBackups() || (await db.select({ id: calls.id }).from(calls).limit(1)).length === 0)
      return false;
    return !(await automaticBackups()).some(({ kind, name }) => kind === "daily" && name.includes(today()));
  },
});

export async function backUpIfDue(): Promise<void> {
  try {
    if (await isDailyBackupDue(SYSTEM, {})) {
      // First too, so that lowering BACKUP_KEEP makes room on a full disk.
      await removeOldBackups("daily");
      await takeAutomaticBackup("daily");
      await removeOldBackups("daily");
    }
    shared.callbookBackupFailure = undefined;
  } catch (error) {
    const { message } = describeFailure(error);
    shared.callbookBackupFailure = message;
    log("error", "backup.failed", { reason: message });
  }
}

/** Backs up at the first chance of each day, so that a computer that is off at night has its backups too. */
export function startDailyBackups(): void {
  void backUpIfDue().then(() => setTimeout(startDailyBackups, CHECK_EVERY_MS).unref());
}
