import { and, eq, or, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { byId } from "@/lib/access/inputs";
import { command } from "@/lib/access/operation";
import { moveBatch } from "@/lib/outbox/queue";
import { batchOf, broadcastNotFound } from "./batch";

/** Returns whether it is cancelled. */
async function lockBroadcast(db: Db, id: number): Promise<boolean> {
  const [found] = await db.select().from(broadcasts).where(eq(broadcasts.id, id)).for("update");
  if (!found) throw broadcastNotFound();
  return found.cancelledAt !== null;
}

/** Messages already on their way still go. */
export const cancelBroadcast = command({
  roles: ["admin"],
  input: byId,
  async run({ db, input: { id } }): Promise<void> {
    await lockBroadcast(db, id);
    const stopped = await moveBatch(db, batchOf(id), "cancel");
    // A broadcast that ended meanwhile stays finished, and so still guards against a repeat.
    const underWay = await db.$count(outbox, and(eq(outbox.batch, batchOf(id)), eq(outbox.state, "sending")));
    if (stopped + underWay === 0) return;
    await db
      .update(broadcasts)
      .set({ cancelledAt: sql`now()`, pauseReason: null })
      .where(eq(broadcasts.id, id));
  },
});

export const resumeBroadcast = command({
  roles: ["admin"],
  input: byId,
  async run({ db, input: { id } }): Promise<void> {
    await lockBroadcast(db, id);
    await db.update(broadcasts).set({ pauseReason: null }).where(eq(broadcasts.id, id));
    await moveBatch(db, batchOf(id), "release");
  },
});

/** Queues those that certainly did not arrive, and returns how many. Never the unknown ones. */
export const retryFailed = command({
  roles: ["admin"],
  input: byId,
  async run({ db, input: { id } }): Promise<number> {
    if (await lockBroadcast(db, id)) await moveBatch(db, batchOf(id), "cancel");
    const undelivered = sql`exists (select from ${whatsappStatuses}
      where ${whatsappStatuses.receipt} = ${outbox.receipt} and ${whatsappStatuses.status} = 'failed')`;
    const queued = await db
      .update(outbox)
      .set({
        state: "waiting",
        attempts: 0,
        dueAt: sql`now()`,
        reason: null,
        receipt: null,
        finishedAt: null,
      })
      .where(and(eq(outbox.batch, batchOf(id)), or(eq(outbox.state, "failed"), undelivered)))
      .returning({ id: outbox.id });
    if (queued.length > 0) {
      await db.update(broadcasts).set({ cancelledAt: null, pauseReason: null }).where(eq(broadcasts.id, id));
      await moveBatch(db, batchOf(id), "release");
    }
    return queued.length;
  },
});
