import { and, eq, ne, sql } from "drizzle-orm";
import { jobNotices } from "@/db/schema/notifications";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { lockCall } from "@/lib/service/calls/select-calls";

/** Keeps the first time that the engineer opened the job since they were last notified of it. */
export const markJobOpened = command({
  roles: ["engineer"],
  input: byId,
  async run({ db, actor, input: { id } }): Promise<void> {
    await lockCall(db, actor, id);
    await db.delete(jobNotices).where(and(eq(jobNotices.callId, id), ne(jobNotices.engineerId, actor.id)));
    await db
      .insert(jobNotices)
      .values({ callId: id, engineerId: actor.id, openedAt: sql`now()` })
      .onConflictDoUpdate({
        target: jobNotices.callId,
        set: { openedAt: sql`now()` },
        setWhere: sql`${jobNotices.openedAt} is null`,
      });
  },
});
