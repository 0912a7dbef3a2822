import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { queryRows } from "@/db/connection";
import { connectToPostgres } from "@/db/postgres";
import { sendNotification } from "@/lib/messaging/notifications/send-notification";
import { lease, settle } from "@/lib/platform/outbox/leases";
import { enqueue, moveBatch } from "@/lib/platform/outbox/queue";
import { startSchedule, stopSchedule } from "@/lib/platform/schedule/scheduler";
import { JOBS } from "@/lib/schedule";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { aDevice, drain, letPass, outboxRows, withPushService } from "@/lib/testing/push";
import { anActor } from "@/lib/testing/records";
import { runOutbox, stopOutbox } from "./background";
import { CHANNELS } from "./channels";
import { drainChannel } from "./drain";

withDatabase();
withPushService();

const { push } = CHANNELS;
const states = async () => (await outboxRows()).map(({ state }) => state);

async function deviceWithWaiting(count) {
  const [admin, engineer] = [await anActor("admin"), await anActor("engineer")];
  const device = await aDevice(engineer);
  for (let number = 0; number < count; number++) {
    await sendNotification(admin, { engineerId: engineer.id, title: "Note", body: number });
  }
  return device;
}

test("a start sends what was waiting, and what a crash left under way once its lease has run out", async () => {
  const device = await deviceWithWaiting(2);
  await lease(await testDb(), "push", push);
  startSchedule([JOBS.outbox]);
  await expect.poll(() => device.received, { timeout: 20_000 }).toMatchObject([{ body: "1" }]);
  stopSchedule();
  await stopOutbox();
  expect(await states()).toEqual(["sending", "sent"]);

  await letPass(61);
  await drain();
  await letPass(6);
  await drain();
  expect(device.received).toMatchObject([{ body: "1" }, { body: "0" }]);
});

test.runIf(onPostgres)("two servers share one outbox without a double send", async () => {
  const device = await deviceWithWaiting(120);
  const db = await testDb();
  const [{ name }] = await queryRows<{ name: string }>(db, sql`select current_database() as name`);
  const second = connectToPostgres(
    Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href,
  );
  onTestFinished(() => second.close());
  await second.db.execute(sql`select 1`);

  const roomy = { ...push, concurrency: 100 };
  const attempts = await Promise.all([db, second.db].map((each) => drainChannel(each, "push", roomy)));
  expect(attempts).not.toContain(0);
  expect(device.requests).toBe(120);
  expect(new Set(device.received.map(({ body }) => body)).size).toBe(120);
});

test("a channel that cannot risk a repeat marks an abandoned message unknown, until its sender reports", async () => {
  const device = await deviceWithWaiting(1);
  const db = await testDb();
  const careful = { ...push, whenUncertain: "unknown" as const };
  const message = await lease(db, "push", careful);
  await letPass(3600);
  await drainChannel(db, "push", careful);
  expect([await states(), device.requests]).toEqual([["unknown"], 0]);
  await settle(db, careful, message, { state: "sent", receipt: "r1" });
  expect(await outboxRows()).toMatchObject([{ state: "sent", receipt: "r1" }]);
});

test("retries back off, and end", async () => {
  const device = await deviceWithWaiting(1);
  device.replies.push(...Array(9).fill({ status: 503 }));
  const attempts = [];
  for (const seconds of [0, 6, 6, 5, 3600]) {
    await letPass(seconds);
    attempts.push(await drainChannel(await testDb(), "push", { ...push, maxAttempts: 3 }));
  }
  expect(attempts).toEqual([1, 1, 0, 1, 0]);
  expect(await states()).toEqual(["failed"]);
});

test("held messages wait for their release, and cancelled ones never leave", async () => {
  await deviceWithWaiting(2);
  const db = await testDb();
  const [first, second] = await outboxRows();
  await moveBatch(db, first.batch, "hold");
  await moveBatch(db, second.batch, "cancel");
  expect(await drain()).toBe(0);
  for (const { batch } of [first, second]) await moveBatch(db, batch, "release");
  await drain();
  expect(await states()).toEqual(["sent", "cancelled"]);
});

test("a long, stuck queue on another channel does not hold up a push", async () => {
  const db = await testDb();
  const channel = "bulk" as "push";
  await enqueue(db, Array(2500).fill({ channel, batch: "b", recipient: "r", payload: {} }));
  const stop = new AbortController();
  const stopped = new Promise((resolve) => stop.signal.addEventListener("abort", resolve));
  const send = () => stopped.then(() => ({ state: "sent" as const }));
  const stuck = drainChannel(db, channel, { ...push, send }, stop.signal);

  const device = await deviceWithWaiting(1);
  await drain();
  expect(device.received).toHaveLength(1);
  stop.abort();
  expect(await stuck).toBeLessThanOrEqual(push.concurrency);
});

// On a shared server, other databases take transaction ids too.
test.skipIf(onPostgres)("with nothing due, a run writes nothing", async () => {
  const device = await deviceWithWaiting(2);
  device.replies.push({ status: 429, headers: { "retry-after": "600" } });
  await drain();
  const nextWrite = async () => queryRows(await testDb(), sql`select pg_current_snapshot()::text`);
  const before = await nextWrite();
  await runOutbox();
  expect(await nextWrite()).toEqual(before);
});
