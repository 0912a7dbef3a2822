import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { generateVAPIDKeys } from "web-push";
import { updateEngineer } from "@/lib/directory/masters/engineers";
import { listMasterPage } from "@/lib/directory/masters/list-masters";
import { pruneOutbox } from "@/lib/messaging/delivery/drain";
import { answerEstimate } from "@/lib/money/estimates/estimate-page";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { readSettings } from "@/lib/platform/settings/settings";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { dispatchCalls } from "@/lib/service/calls/dispatch";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { aBillingDesk, aLine, tokenOf } from "@/lib/testing/billing";
import { withDatabase } from "@/lib/testing/database";
import { aDevice, drain, letPass, outboxRows, withPushService } from "@/lib/testing/push";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { registerDevice, removeDevice } from "./devices";
import { viewJobNotice } from "./job-notice";
import { markJobOpened } from "./job-opened";
import { pushPublicKey } from "./vapid";

withDatabase();
withPushService();

let admin, ravi, imran, phone;
beforeEach(async () => {
  admin = await anActor("admin");
  ravi = await anActor("engineer");
  imran = await anActor("engineer");
  phone = await aDevice(ravi);
});

const addCall = async (values = {}) => createCall(admin, { values: await callValues(values) });
const assign = (values = {}) => addCall({ engineerId: ravi.id, ...values });
const change = ({ id }, changes) => updateCall(admin, { id, changes });
const status = async (name) => ({ jobStatusId: await masterId("jobStatus", name) });
const noticeOf = ({ id }) => viewJobNotice(admin, { id });

test("an assignment reaches all of the engineer's devices after the save, and no one else's", async () => {
  const tablet = await aDevice(ravi, "https://calls.example.com/engineer");
  const other = await aDevice(imran);
  const call = await assign({ callNumber: "V-1" });
  expect(phone.requests).toBe(0);
  expect(await noticeOf(call)).toMatchObject({ state: "sending" });

  await drain();
  expect(phone.received).toEqual([
    {
      title: "New Call has been Assigned",
      body: expect.stringMatching(/^Call V-1 has been assigned to you on \d\d? [A-Z][a-z]+ \d{4}$/),
      url: `/engineer?job=${call.id}`,
      tag: `job-${call.id}`,
    },
  ]);
  expect(tablet.received).toEqual(phone.received);
  expect(tablet.subject).toBe("https://calls.example.com");
  expect(other.requests).toBe(0);
  expect(await noticeOf(call)).toMatchObject({ state: "accepted", openedAt: null, engineer: { devices: 2 } });
});

test("the customer's answer to an estimate reaches the engineer, once", async () => {
  await aBillingDesk({}, admin);
  const call = await assign({ callNumber: "V-1", customerName: "Asha" });
  const { path } = await saveEstimate(admin, {
    callId: call.id,
    lines: [aLine(1000)],
    pricesIncludeTax: true,
  });
  await drain();
  for (const _ of [1, 2]) await answerEstimate(GUEST, { token: tokenOf(path), state: "approved" });
  await drain();
  expect(phone.received.slice(1)).toMatchObject([
    { title: "Estimate approved", body: "Asha · V-1 · ₹1,000.00" },
  ]);
});

test("only a new engineer on an open call, or a return to Engineer Assigned, notifies", async () => {
  await aDevice(imran);
  const call = await addCall();
  const sentBy = (changes) => change(call, changes).then(drain);
  expect(await sentBy(await status("Engineer Assigned"))).toBe(0);
  expect(await sentBy({ engineerId: ravi.id })).toBe(1);
  expect(await sentBy({ remarks: "Ring first" })).toBe(0);
  expect(await sentBy(await status("Part Pending"))).toBe(0);
  expect(await sentBy({ engineerId: imran.id })).toBe(1);
  expect(await sentBy(await status("Engineer Assigned"))).toBe(1);
  await mergeMaster(admin, { kind: "engineer", id: imran.id, intoId: ravi.id });
  expect(await drain()).toBe(0);
  const closed = await masterId("jobStatus", "Finished", { closesCall: true, outcome: "finished" });
  await assign({ jobStatusId: closed });
  expect(await drain()).toBe(0);
});

test("a dispatch sends one summary, of the jobs that are new and still the engineer's", async () => {
  const calls = [await assign()];
  await drain();
  for (const number of [1, 2, 3, 4, 5]) calls.push(await addCall({ callNumber: `V-${number}` }));
  await dispatchCalls(admin, {
    selection: calls,
    changes: { engineerId: ravi.id },
  });
  await change(calls[1], { engineerId: imran.id });
  await drain();
  expect(phone.received.slice(1)).toMatchObject([
    {
      title: "4 New Calls have been Assigned",
      body: expect.stringMatching(/: V-2, V-3, V-4 and 1 more$/),
      url: "/engineer",
    },
  ]);
  expect(await noticeOf(calls[5])).toMatchObject({ state: "accepted" });
  expect(await noticeOf(calls[1])).toMatchObject({ state: "noDevice" });
});

test("a waiting message is dropped when its call is deleted or taken away, and not doubled when it returns", async () => {
  await deleteCall(admin, await assign());
  await change(await assign(), { engineerId: null });
  const returned = await assign();
  await change(returned, { engineerId: imran.id });
  await change(returned, { engineerId: ravi.id });
  await drain();
  expect(phone.received).toMatchObject([{ tag: `job-${returned.id}` }]);
});

test.each([
  ["a new password", () => updateEngineer(admin, { id: ravi.id, password: "another password" })],
  ["being disabled", () => updateEngineer(admin, { id: ravi.id, active: false })],
  ["signing out", () => removeDevice(ravi, phone.subscription)],
  ["another engineer's sign-in", () => registerDevice(imran, phone.subscription)],
])("%s silences the device, also for messages that wait", async (_, silence) => {
  await assign();
  await silence();
  await drain();
  await updateEngineer(admin, { id: ravi.id, active: true });
  expect(await noticeOf(await assign())).toMatchObject({ state: "noDevice" });
  await drain();
  expect(phone.requests).toBe(0);
});

test.each([
  [410, "no longer takes notifications", 0],
  [404, "no longer takes notifications", 0],
  [403, "VAPID keys", 1],
])("%i fails for good", async (status, reason, devices) => {
  phone.replies.push({ status });
  const call = await assign();
  await drain();
  expect(await noticeOf(call)).toMatchObject({ state: "failed", reason: expect.stringContaining(reason) });
  const { rows } = await listMasterPage(admin, { kind: "engineer" });
  expect(rows.find(({ id }) => id === ravi.id).devices).toBe(devices);
});

test("a redirect is not followed", async () => {
  const elsewhere = await aDevice(imran);
  phone.replies.push({ status: 307, headers: { location: elsewhere.subscription.endpoint } });
  const call = await assign();
  await drain();
  expect(elsewhere.requests).toBe(0);
  expect(await noticeOf(call)).toMatchObject({ state: "failed" });
});

test.each([
  ["seconds", () => "600"],
  ["a date", () => new Date(Date.now() + 600_000).toUTCString()],
])("429 waits for its Retry-After in %s", async (_, header) => {
  phone.replies.push({ status: 429, headers: { "retry-after": header() } });
  await assign();
  await drain();
  await letPass(500);
  expect(await drain()).toBe(0);
  await letPass(101);
  await drain();
  expect(phone.received).toHaveLength(1);
});

test("a silent push service holds up no save and no other device, and is tried again", async () => {
  const clock = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(clock.signal);
  onTestFinished(() => timeout.mockRestore());
  const other = await aDevice(imran);
  phone.replies.push("silence");
  const call = await assign();
  const stuck = drain();
  await expect.poll(() => phone.requests, { timeout: 20_000 }).toBe(1);
  await assign({ engineerId: imran.id });
  await drain();
  expect(other.received).toHaveLength(1);

  clock.abort();
  await stuck;
  expect(await noticeOf(call)).toMatchObject({ state: "sending", reason: "The push service did not answer" });
  await letPass(6);
  await drain();
  expect(await noticeOf(call)).toMatchObject({ state: "accepted" });
});

test("the office sees when the present engineer first opened the job", async () => {
  const call = await assign();
  await markJobOpened(ravi, call);
  const { openedAt } = await noticeOf(call);
  expect(openedAt).not.toBeNull();
  await markJobOpened(ravi, call);
  expect(await noticeOf(call)).toMatchObject({ openedAt });
  await change(call, { engineerId: imran.id });
  expect(await refusalOf(markJobOpened(ravi, call))).toMatchObject({ kind: "notFound" });
  expect(await noticeOf(call)).toMatchObject({ openedAt: null });
});

test("old finished messages are pruned, and waiting ones are kept", async () => {
  const call = await assign();
  await drain();
  await assign();
  await pruneOutbox(SYSTEM, {});
  expect(await outboxRows()).toHaveLength(2);
  await letPass(31 * 86_400);
  await pruneOutbox(SYSTEM, {});
  expect(await outboxRows()).toMatchObject([{ state: "waiting" }]);
  expect(await noticeOf(call)).toMatchObject({ state: "forgotten" });
});

test("a device needs a known push service and usable keys, and only its engineer removes it", async () => {
  const { endpoint, keys } = phone.subscription;
  const broken = { endpoint, keys: { ...keys, p256dh: "B".repeat(87) } };
  expect((await refusalOf(registerDevice(ravi, broken))).message).toContain("keys");
  await removeDevice(imran, { endpoint });
  const call = await assign();
  vi.stubEnv("PUSH_HOSTS", "");
  expect((await refusalOf(registerDevice(ravi, phone.subscription))).message).toContain("push service");
  await drain();
  expect(phone.requests).toBe(0);
  expect(await noticeOf(call)).toMatchObject({ state: "failed", engineer: { devices: 1 } });
});

test("keys from the settings must be a pair, and then sign in place of the stored ones", async () => {
  const { publicKey, privateKey } = generateVAPIDKeys();
  for (const VAPID_PUBLIC_KEY of ["", phone.serverKey]) {
    expect(() => readSettings({ VAPID_PUBLIC_KEY, VAPID_PRIVATE_KEY: privateKey })).toThrow("must be a pair");
  }
  vi.stubEnv("VAPID_PUBLIC_KEY", publicKey).stubEnv("VAPID_PRIVATE_KEY", privateKey);
  expect(await pushPublicKey(ravi, {})).toBe(publicKey);
  const renewed = await aDevice(ravi);
  await assign();
  await drain();
  expect([phone.received.length, renewed.received.length]).toEqual([0, 1]);
});
