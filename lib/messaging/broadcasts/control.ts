import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { broadcasts, whatsappStatuses } from "@/db/schema/broadcasts";
import { outbox } from "@/db/schema/outbox";
import { byId } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { moveBatch } from "@/lib/platform/outbox/queue";
import { batchOf, lockBroadcast, outcomeColumn, type Payload, statusOfMessage } from "./batch";
import { findRepeats, lockContent, REPEAT } from "./repeats";

/** Messages already on their way still go. */
export const cancelBroadcast = command({
  roles: ["admin"],
  input: byId,
  async run({ db, input: { id } }): Promise<void> {
    await lockBroadcast(db, id);
    const stopped = await moveBatch(db, batchOf(id), "cancel");
    // A broadcast that ended meanwhile stays finished.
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

/** Queues a broadcast's chosen messages again, less those that another has sent since. Returns how many. */
async function requeue(db: Db, id: number, chosen: SQL): Promise<number> {
  const { fingerprint, createdAt, cancelledAt } = await lockBroadcast(db, id);
  await lockContent(db, fingerprint);
  if (cancelledAt) await moveBatch(db, batchOf(id), "cancel");
  const rows = await db
    .select({ id: outbox.id, phone: outbox.recipient, payload: outbox.payload })
    .from(outbox)
    .leftJoin(whatsappStatuses, statusOfMessage)
    .where(and(eq(outbox.batch, batchOf(id)), chosen));
  const messages = rows.map(({ phone, payload }) => ({ phone, values: (payload as Payload).values }));
  const repeats = await findRepeats(db, fingerprint, messages, createdAt);
  const rowsWhere = (repeated: boolean): SQL =>
    inArray(
      outbox.id,
      rows.filter(({ phone }) => repeats.has(phone) === repeated).map((row) => row.id),
    );
  await db.update(outbox).set({ state: "skipped", reason: REPEAT }).where(rowsWhere(true));
  await db
    .update(outbox)
    .set({ state: "waiting", attempts: 0, dueAt: sql`now()`, reason: null, finishedAt: null })
    .where(rowsWhere(false));
  const queued = rows.length - repeats.size;
  if (queued > 0) {
    await db.update(broadcasts).set({ cancelledAt: null, pauseReason: null }).where(eq(broadcasts.id, id));
    await moveBatch(db, batchOf(id), "release");
  }
  return queued;
}

/** Queues those that certainly did not arrive, and returns how many. Never the unknown ones. */
export const retryFailed = command({
  roles: ["admin"],
  input: byId,
  async run({ db, input: { id } }): Promise<number> {
    const barred = sql`(${outbox.state} = 'failed' and ${outbox.dueAt} > now())`;
    return requeue(db, id, sql`${outcomeColumn} = 'failed' and not ${barred}`);
  },
});

/** Takes up a cancelled broadcast where it stopped, and returns how many it queued. */
export const sendRest = command({
  roles: ["admin"],
  input: byId,
  run: ({ db, input: { id } }): Promise<number> => requeue(db, id, eq(outbox.state, "cancelled")),
});
