import path from "node:path";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { SYSTEM } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { log } from "@/lib/platform/log/log";
import { today } from "@/lib/platform/settings/today";
import { automaticBackups, removeOldBackups, takeAutomaticBackup, takesDailyBackups } from "./automatic";
import { copyToSecondFolder } from "./copy";
import { ifNoOneElseIs, noteState, readState } from "./state";

/** A database without calls gets no daily backups, which would in time push out those of a lost one. */
export const hasCallsToBackUp = query({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<boolean> {
    return (await db.select({ id: calls.id }).from(calls).limit(1)).length > 0;
  },
});

async function backUpOnceToday(): Promise<void> {
  if (!(await hasCallsToBackUp(SYSTEM, {}))) return noteState("local", { wantedSince: null, failure: null });
  const state = await readState("local");
  await noteState("local", { wantedSince: state.wantedSince ?? new Date().toISOString() });
  const dailies = (await automaticBackups()).filter(({ kind }) => kind === "daily");
  const todays = dailies.find(({ name }) => name.includes(today()));
  // Backups may be there with no note of them: after an upgrade, or a crash at the last moment.
  const found = todays ?? dailies[0];
  if (found && found.name !== state.good?.name)
    await noteState("local", { good: { name: found.name, at: found.at } });
  if (!todays) {
    // First too, so that lowering BACKUP_KEEP makes room on a full disk.
    await removeOldBackups("daily");
    const at = new Date().toISOString();
    await noteState("local", { good: { name: path.basename(await takeAutomaticBackup("daily")), at } });
    await removeOldBackups("daily");
  }
  await noteState("local", { failure: null });
}

export async function backUpIfDue(): Promise<void> {
  if (!takesDailyBackups()) return;
  try {
    await ifNoOneElseIs("local", backUpOnceToday);
  } catch (error) {
    const { message } = describeFailure(error);
    log("error", "backup.failed", { reason: message });
    await noteState("local", { failure: message });
  }
}

/** Backs up at the first chance of each day, so that a computer that is off at night has its backups too. */
export async function backUpAndCopy(): Promise<void> {
  await backUpIfDue();
  // Not waited for: a network drive may hang, and the next backup must not.
  void copyToSecondFolder();
}
