import { and, inArray, isNull, not, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { storedFiles } from "@/db/schema/media";
import { snapshotIsOpen } from "@/db/snapshot";
import { SYSTEM } from "@/lib/platform/access/actor";
import { procedure } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { log } from "@/lib/platform/log/log";
import { type BackEnd, STORAGES } from "@/lib/platform/uploaded-files/storage";

const FILES_AT_ONCE = 200;

async function sweepBackEnd(db: Db, backEnd: BackEnd): Promise<void> {
  const due = await db
    .select({ id: storedFiles.id })
    .from(storedFiles)
    // A backup under way may still have to copy a file that has just been given up.
    .where(
      and(
        isNull(storedFiles.callId),
        sql`expires_at <= now() and back_end = ${backEnd}`,
        not(snapshotIsOpen),
      ),
    )
    .limit(FILES_AT_ONCE);
  if (due.length === 0) return;
  const ids = due.map(({ id }) => id);
  await STORAGES[backEnd].remove(ids);
  await db.delete(storedFiles).where(inArray(storedFiles.id, ids));
}

/** Deletes the files that nothing holds. Those that storage fails to delete stay listed for the next sweep. */
export const sweepFiles = procedure({
  roles: ["system"],
  input: z.object({}),
  async run({ db }): Promise<void> {
    for (const backEnd of storedFiles.backEnd.enumValues) {
      await sweepBackEnd(db, backEnd).catch((error) => {
        log("warn", "sweep.failed", { backEnd, reason: describeFailure(error).kind });
      });
    }
  },
});

/** Follows each save and upload. It never fails the work that it follows. */
export async function sweep(): Promise<void> {
  await sweepFiles(SYSTEM, {}).catch(describeFailure);
}
