import { once } from "node:events";
import http from "node:http";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { GUEST } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { checkHealth } from "@/lib/platform/database/check-health";
import { createCall } from "@/lib/service/calls/create-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { api } from "@/lib/testing/api";
import { onPostgres, withDatabase } from "@/lib/testing/database";
import { countSessions, holdOpen, untilWaiting } from "@/lib/testing/locks";
import { anActor, callValues } from "@/lib/testing/records";
import { followRequests } from "@/lib/web/request-log";
import { connection, replaceConnection } from "./client";
import { SERVER_LANES, SERVERLESS_LANES } from "./lanes";
import { connectToPostgres } from "./postgres";

/** Connects to the test's database again, with other limits. */
async function useLimits(changes, limits = SERVER_LANES) {
  const usual = await connection();
  const pathname = usual.db.$client.options.database;
  const lanes = Object.entries(limits).map(([lane, values]) => [lane, { ...values, ...changes[lane] }]);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname }).href;
  const limited = connectToPostgres(url, Object.fromEntries(lanes));
  replaceConnection(limited);
  onTestFinished(async () => {
    replaceConnection(usual);
    await limited.close();
  });
  return limited;
}

async function aCall() {
  const admin = await anActor("admin");
  return { admin, ...(await createCall(admin, { values: await callValues() })) };
}

describe.runIf(onPostgres)("on PostgreSQL", () => {
  withDatabase();

  test.each([
    ["a server", SERVER_LANES],
    ["a serverless copy", SERVERLESS_LANES],
  ])("on %s, ten saves that wait for a lock hold up nobody else, and then go through", async (_, limits) => {
    await useLimits({ write: { lockWait: 50, lockTurn: 0.1 } }, limits);
    const { admin, id } = await aCall();
    const release = await holdOpen("select from calls for update");
    let finished = 0;
    const saves = Array.from({ length: 10 }, (_, n) =>
      updateCall(admin, { id, changes: { remarks: `Try ${n}` } }).finally(() => finished++),
    );
    await untilWaiting(limits.write.connections);

    await checkHealth(GUEST, {});
    await createCall(admin, { values: await callValues() });
    expect((await api(admin, "GET calldetails/get")).body.totalRecords).toBe(2);
    expect(finished).toBe(0);
    await release();
    await Promise.all(saves);
    expect((await listCalls(admin, {})).calls.find((call) => call.id === id).version).toBe(11);
  });

  test("a save that waits too long for a lock says why, and changes nothing", async () => {
    await useLimits({ write: { lockWait: 0.2, lockTurn: 0.05 } });
    const { admin, id } = await aCall();
    const release = await holdOpen("select from calls for update");
    const reply = await api(admin, `PUT calldetails/update/${id}`, { remarks: "Late" });
    await release();
    expect(reply).toEqual({ status: 503, body: { error: expect.stringContaining("nothing was saved") } });
    expect((await listCalls(admin, {})).calls[0].remarks).toBeNull();
  });

  test("reads that are stuck end with a reason, and health still answers", async () => {
    await useLimits({ read: { connections: 1, connectionWait: 0.3, statement: 1.5 } });
    const { admin } = await aCall();
    const release = await holdOpen("lock table calls");
    const list = () => listCalls(admin, { filter: { search: "asha" } }).catch(describeFailure);
    const running = list();
    await untilWaiting();
    await checkHealth(GUEST, {});
    expect(await list()).toMatchObject({ kind: "unavailable", message: expect.stringContaining("too busy") });
    expect(await running).toMatchObject({
      kind: "unavailable",
      message: expect.stringContaining("too long"),
    });
    await release();
    expect((await list()).total).toBe(1);
  });

  test("long work has no statement limit", async () => {
    const { lanes } = await useLimits({ write: { statement: 0.3 } });
    const pause = (db) => db.transaction((tx) => tx.execute(sql`select pg_sleep(0.5)`));
    await expect(pause(lanes.write)).rejects.toThrow();
    await expect(pause(lanes.long)).resolves.toHaveLength(1);
  });

  test("when a client leaves, its read is stopped and its save goes on", async () => {
    const { admin, id } = await aCall();
    followRequests();
    const work = {};
    const server = http.createServer(({ method }) => {
      work[method] = (
        method === "GET"
          ? listCalls(admin, { filter: { search: "asha" } })
          : updateCall(admin, { id, changes: { remarks: "Kept" } })
      ).catch(describeFailure);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());

    const release = await holdOpen("lock table calls");
    const leaving = new AbortController();
    for (const method of ["GET", "PUT"]) {
      fetch(`http://127.0.0.1:${server.address().port}`, { method, signal: leaving.signal }).catch(() => {});
    }
    await untilWaiting(2);
    leaving.abort();
    expect(await work.GET).toMatchObject({ message: "The request was cancelled" });
    expect(await countSessions("query like '%call_counts%'")).toBe(0);
    await release();
    expect(await work.PUT).toMatchObject({ remarks: "Kept" });
  });
});
