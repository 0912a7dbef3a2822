import { randomUUID } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";
import { createCall } from "@/lib/service/calls/create-call";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { aDevice, drain, withPushService } from "@/lib/testing/push";
import { anActor, callValues } from "@/lib/testing/records";

withDatabase();
withPushService();

let leader, engineer, device;
beforeEach(async () => {
  leader = await anActor("teamLeader");
  engineer = await anActor("engineer");
  device = await aDevice(engineer);
});

const send = (fields = {}, actor = leader) =>
  api(actor, "POST notifications/send", {
    targetUserId: String(engineer.id),
    title: "New Call has been Assigned",
    body: "Call #V(1 was assigned to you on 3 April 2026",
    ...fields,
  });

test("it sends any text, but does not repeat what a save has just sent", async () => {
  await createCall(leader, { values: await callValues({ callNumber: "V(1", engineerId: engineer.id }) });
  expect(await send()).toMatchObject({ status: 200, body: { duplicate: true, devices: 1 } });
  expect(await drain()).toBe(1);

  const longest = { title: "न".repeat(100), body: "न".repeat(500) };
  for (const text of [{ body: "Call V(12 was assigned" }, { title: "Hurry" }, longest]) {
    expect((await send(text)).body).toMatchObject({ duplicate: false });
    await drain();
    expect(device.received.at(-1)).toMatchObject(text);
  }
});

test("it says when there is no device, and refuses wrong callers and input", async () => {
  expect((await send({ targetUserId: (await anActor("engineer")).id })).body).toMatchObject({ devices: 0 });
  expect((await send({}, null)).status).toBe(401);
  expect((await send({}, engineer)).status).toBe(403);
  expect((await send({ targetUserId: 999_999 })).status).toBe(404);
  expect((await send({ title: " " })).status).toBe(400);
  expect(await drain()).toBe(0);
});

test("cron sends what waits, for the holder of CRON_SECRET alone", async () => {
  await send();
  const cron = (secret) => api(null, "GET cron", undefined, { authorization: `Bearer ${secret}` });
  for (const guess of ["", "undefined"]) expect((await cron(guess)).status).toBe(401);
  const secret = randomUUID();
  vi.stubEnv("CRON_SECRET", secret);
  expect((await cron(randomUUID())).status).toBe(401);
  expect(device.requests).toBe(0);
  expect(await cron(secret)).toEqual({ status: 200, body: { attempts: 1 } });
  expect(device.received).toHaveLength(1);
});
