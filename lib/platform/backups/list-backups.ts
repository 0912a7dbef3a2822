import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { type AutomaticBackup, automaticBackups, backupPath, hasOwnDisk } from "./automatic";
import { copyingSince, copyState } from "./copy";
import { type DiskSpace, diskSpace } from "./disk-space";
import { secondFolder } from "./second-folder";
import { type PlaceState, readState } from "./state";
import { wholeBackup } from "./whole-backup";

export type SecondFolder = PlaceState & { copyingSince: string | null };

export type BackupList = {
  /** How many daily backups are kept. None are taken when it is 0. */
  keep: number;
  good: PlaceState["good"];
  failure: string | null;
  space: DiskSpace | null;
  backups: AutomaticBackup[];
  second: SecondFolder | null;
};

/** Null on a serverless host. */
export const listBackups = query({
  roles: ADMIN,
  input: z.object({}),
  async run(): Promise<BackupList | null> {
    if (!hasOwnDisk()) return null;
    const { DATA_DIR, BACKUP_KEEP: keep, BACKUP_COPY_DIR } = settings();
    const { good, failure } = await readState("local");
    return {
      keep,
      good,
      failure: keep > 0 ? failure : null,
      space: await diskSpace(DATA_DIR),
      backups: await automaticBackups(),
      second: BACKUP_COPY_DIR
        ? { ...(await copyState(secondFolder(BACKUP_COPY_DIR))), copyingSince: copyingSince() }
        : null,
    };
  },
});

export const findBackup = query({
  roles: ADMIN,
  input: z.object({ name: lookupKeyInput }),
  async run({ input }): Promise<{ name: string; chunks: AsyncGenerator<Uint8Array> }> {
    const backup = (await automaticBackups()).find(({ name }) => name === input.name);
    if (!backup) throw new Refusal("notFound", "Backup not found. A newer one may have replaced it.");
    return { name: backup.name, chunks: wholeBackup(backupPath(backup.name)) };
  },
});
