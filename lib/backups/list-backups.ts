import fs from "node:fs/promises";
import { z } from "zod";
import { ADMIN } from "@/lib/access/actor";
import { lookupKeyInput } from "@/lib/access/inputs";
import { query } from "@/lib/access/operation";
import { Refusal } from "@/lib/access/refusal";
import { settings } from "@/lib/settings/settings";
import { type AutomaticBackup, automaticBackups, backupPath } from "./automatic";
import { dailyBackupFailure } from "./daily";

export type BackupList = {
  embedded: boolean;
  /** How many daily backups are kept. None are taken when it is 0. */
  keep: number;
  failure: string | null;
  backups: AutomaticBackup[];
};

export const listBackups = query({
  roles: ADMIN,
  input: z.object({}),
  async run(): Promise<BackupList> {
    const { DATABASE_URL, BACKUP_KEEP: keep } = settings();
    // Any files here are of an earlier embedded database.
    if (DATABASE_URL) return { embedded: false, keep: 0, failure: null, backups: [] };
    return { embedded: true, keep, failure: dailyBackupFailure(), backups: await automaticBackups() };
  },
});

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  yield* (await fs.open(/* turbopackIgnore: true */ file)).createReadStream();
}

export const findBackup = query({
  roles: ADMIN,
  input: z.object({ name: lookupKeyInput }),
  async run({ input }): Promise<AutomaticBackup & { chunks: AsyncGenerator<Uint8Array> }> {
    const backup = (await automaticBackups()).find(({ name }) => name === input.name);
    if (!backup) throw new Refusal("notFound", "Backup not found. A newer one may have replaced it.");
    return { ...backup, chunks: chunksOf(backupPath(backup.name)) };
  },
});
