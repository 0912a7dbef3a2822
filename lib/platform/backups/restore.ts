import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { advanceSequences, listTables, quoted, readSequences } from "@/db/catalogue";
import type { Db } from "@/db/connection";
import { copyCsv } from "@/db/copy";
import { migrateTo, newestLevel, takeTurnToMigrate, unmigrate } from "@/db/migration-level";
import { reloadTables } from "@/db/reload";
import { outbox } from "@/db/schema/outbox";
import { procedure } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { removeAbandonedDrafts } from "@/lib/platform/files/local-files";
import { diskStorage, uploadsFolder } from "@/lib/platform/uploaded-files/disk";
import { backsUpBeforeChanges, removeOldBackups, takeAutomaticBackup } from "./automatic";
import type { Manifest } from "./format";
import { holdsData } from "./holds-data";
import { type Backup, checkArchive, damaged, readBackup } from "./read-backup";
import { RestoredUploads, uploadsOnDisk } from "./restored-uploads";

export type Restored = Backup & {
  /** Where the data that was replaced has been kept. */
  replacedData: string | null;
  /** Tables that shared the backed-up database and are not Callbook's. */
  skippedTables: string[];
  stoppedMessages: number;
};

/** They may have left after the backup was taken, and no one must get a message twice. */
async function stopUnsentMessages(tx: Db): Promise<number> {
  let stopped = 0;
  for (const [channel, state] of [
    ["push", "cancelled"],
    ["whatsapp", "unknown"],
  ] as const) {
    const unsent = and(eq(outbox.channel, channel), inArray(outbox.state, ["waiting", "held", "sending"]));
    stopped += await tx.$count(outbox, unsent);
    const reason = "It had not been sent when the restored backup was taken";
    await tx.update(outbox).set({ state, reason, finishedAt: sql`now()` }).where(unsent);
  }
  return stopped;
}

/** Makes Callbook's tables afresh as the backup knew them, and returns their names. */
async function rebuildTables(tx: Db, file: string, { level, tables }: Manifest): Promise<string[]> {
  await unmigrate(tx);
  const others = (await listTables(tx)).map(({ name }) => name);
  await migrateTo(tx, level);
  const ours = (await listTables(tx)).filter(({ name }) => !others.includes(name));
  for (const { name, columns } of ours) {
    if (
      !isDeepStrictEqual(tables.find((table) => table.name === name)?.columns.toSorted(), columns.toSorted())
    ) {
      throw new Refusal(
        "invalid",
        `The table ${name} in ${file} does not have the columns that Callbook gave it.`,
      );
    }
  }
  return ours.map(({ name }) => name);
}

async function load(
  tx: Db,
  file: string,
  manifest: Manifest,
  uploads: RestoredUploads,
): Promise<Omit<Restored, "replacedData">> {
  const usedSequences = await readSequences(tx);
  const names = await rebuildTables(tx, file, manifest);
  const backup = await reloadTables(tx, names, () =>
    readBackup(file, async (part) => {
      if (part.kind === "upload") await uploads.add(part.id, part.bytes);
      else if (names.includes(part.table.name)) await copyCsv(tx, part.table, part.bytes);
    }),
  );
  if (!isDeepStrictEqual(backup.manifest, manifest))
    throw damaged(file, "it changed while it was being read");
  for (const name of names) {
    const rows = await tx.$count(sql.raw(quoted(name)));
    if (rows !== backup.summary.rows[name])
      throw damaged(file, `the table ${name} has the wrong number of rows`);
  }
  await advanceSequences(tx, manifest.sequences);
  await migrateTo(tx, newestLevel());
  // Sessions and job sheets still carry the ids and call numbers given out since, so none is given again.
  await advanceSequences(tx, usedSequences);
  const stoppedMessages = await stopUnsentMessages(tx);
  await tx.execute("analyze");
  const skippedTables = manifest.tables.map(({ name }) => name).filter((name) => !names.includes(name));
  return { ...backup, skippedTables, stoppedMessages };
}

async function keepReplacedData(db: Db): Promise<string | null> {
  return backsUpBeforeChanges() && (await holdsData(db)) ? takeAutomaticBackup("before-restore") : null;
}

/** Replaces everything with the backup in one transaction. The database may be at any level, or at none. */
export const restoreBackup = procedure({
  roles: ["system"],
  input: z.object({ file: z.string(), overwrite: z.boolean().default(false) }),
  lane: "long",
  async run({ db, input: { file, overwrite } }): Promise<Restored> {
    const manifest = await checkArchive(file);
    const replacedData = overwrite ? await keepReplacedData(db) : null;
    await removeAbandonedDrafts(uploadsFolder());
    const uploads = new RestoredUploads();
    const { restored, formerUploads } = await db.transaction(async (tx) => {
      await takeTurnToMigrate(tx);
      // A host's limit on a statement is no limit for building an index, and a busy server is not waited for long.
      await tx.execute(
        "select set_config('statement_timeout', '0', true), set_config('lock_timeout', '30s', true)",
      );
      const hasData = await holdsData(tx);
      if (hasData && !overwrite) {
        throw new Refusal("conflict", "The database already holds data. Add --overwrite to replace it all.");
      }
      const formerUploads = hasData ? await uploadsOnDisk(tx) : [];
      try {
        return { restored: await load(tx, file, manifest, uploads), formerUploads };
      } catch (error) {
        await uploads.takeBack();
        throw error;
      }
    });
    const kept = new Set(await uploadsOnDisk(db));
    await diskStorage.remove(formerUploads.filter((id) => !kept.has(id)));
    // Not sooner, since the oldest may be the very file being restored.
    if (replacedData) await removeOldBackups("before-restore");
    return { ...restored, replacedData };
  },
});
