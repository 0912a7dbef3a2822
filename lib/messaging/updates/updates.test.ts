import { sql } from "drizzle-orm";
import { beforeEach, expect, test, vi } from "vitest";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { recordConsent } from "@/lib/directory/customers/consent";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { listBroadcasts } from "@/lib/messaging/broadcasts/history";
import { deliverWaiting } from "@/lib/messaging/delivery/background";
import { drainOutbox } from "@/lib/messaging/delivery/drain";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { openBill } from "@/lib/money/invoices/bill-page";
import { GUEST, SYSTEM } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { moveVisits } from "@/lib/service/visits/move-visits";
import { undoDispatch } from "@/lib/service/visits/undo-dispatch";
import { aBillingDesk, aLine } from "@/lib/testing/billing";
import {
  A,
  aCall,
  admin,
  B,
  MANY,
  notify,
  PROVIDERS,
  receiptOf,
  reply,
  service,
  start,
  withWhatsApp,
} from "@/lib/testing/broadcasts";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { ageBy, aPhone, step, work } from "@/lib/testing/phone";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { gistOf, UPDATE_TEMPLATES, zoneAt } from "@/lib/testing/updates";
import { inDays, moveOf } from "@/lib/testing/visits";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { formatShortDay } from "@/lib/values/day";
import { forecastUpdates } from "./forecast";
import { listCallUpdates, viewUpdates } from "./list-updates";
import { remindOfContracts } from "./remind-contracts";
import { retryUpdates, setUpUpdate, turnOffUpdate } from "./set-up";

withDatabase();
withWhatsApp(UPDATE_TEMPLATES);

const SITE = "https://service.example.com";

const makeIt = (hour) => vi.stubEnv("TIME_ZONE", zoneAt(hour));

let ravi;
beforeEach(async () => {
  makeIt(12);
  ravi = await anActor("engineer", { name: "Ravi Das" });
});

async function turnOn(...kinds) {
  for (const kind of kinds)
    await setUpUpdate(admin, { kind, templateId: kind, address: SITE, marketing: false });
}

/** Lets the hold run out, and returns what the provider then receives. */
async function sent() {
  await (await testDb()).execute(sql`update outbox set due_at = now() where state = 'waiting'`);
  const before = service.received.length;
  await drainOutbox(SYSTEM, {});
  return service.received.slice(before).map(gistOf);
}

const kindsSent = async () => (await sent()).map(([kind]) => kind).sort();
const change = ({ id }, changes) => updateCall(admin, { id, changes });
const told = ({ id }) => listCallUpdates(admin, { callId: id });
const outcomesOf = async (call) => (await told(call)).updates.map(({ outcome, reason }) => [outcome, reason]);
const move = async (call, days, more = {}) => {
  const { left, dispatchId } = await moveVisits(admin, {
    visits: [await moveOf(call, ravi, inDays(days), { replace: true, ...more })],
  });
  expect(left).toEqual([]);
  return { dispatchId };
};

test.each(PROVIDERS)("a job's every event is told once through %s", async (provider) => {
  vi.stubEnv("WHATSAPP_PROVIDER", provider);
  await turnOn("received", "visit", "onTheWay", "part", "estimate", "finished");
  const desk = await aBillingDesk({}, admin);
  const call = await desk.call({ customerName: "Asha" });
  await drainOutbox(SYSTEM, {});
  expect(await outcomesOf(call)).toEqual([["waiting", null]]);
  expect(await kindsSent()).toEqual(["received"]);

  await move(call, 2);
  await move(call, 0, { slot: "15:00-17:00" });
  const [[, , day, slot, link], ...others] = await sent();
  expect([day, slot, others]).toEqual([formatShortDay(inDays(0)), "15:00–17:00", []]);
  expect(link).toMatch(`${SITE}/track/c`);

  await work(ravi, call, step("onTheWay"));
  expect((await sent())[0].slice(0, 3)).toEqual(["onTheWay", "Asha", "Ravi"]);
  const estimate = await saveEstimate(admin, { callId: call.id, lines: [aLine(1000)] });
  await work(ravi, call, step("needsPart"));
  const both = (await sent()).sort();
  expect(both.map(([kind]) => kind)).toEqual(["estimate", "part"]);
  expect(both[0]).toContain(SITE + estimate.path);

  await work(ravi, call, step("done"));
  const bill = await desk.bill(call);
  const job = link.split("/").at(-1);
  expect(await sent()).toEqual([expect.arrayContaining(["finished", `${SITE}${bill.path}?job=${job}`])]);
  const ratePath = async (job) =>
    (await openBill(GUEST, { token: bill.path.split("/").at(-1), job })).ratePath;
  expect([await ratePath(job), await ratePath(`${job}0`)]).toEqual([
    `/track/${job}`,
    expect.stringMatching("/track/v"),
  ]);

  await change(call, { jobStatusId: await masterId("jobStatus", "Open") });
  await work(ravi, call, step("done"));
  expect(await sent()).toEqual([]);
  expect((await listBroadcasts(admin, {})).total).toBe(0);
});

test("a bill that is issued after Finished has left is sent too, unless the job was never told", async () => {
  const desk = await aBillingDesk({}, admin);
  const closed = { jobStatusId: await masterId("jobStatus", "Closed") };
  const [old, call] = [await desk.call({ contactNumber: A }), await desk.call({ contactNumber: B })];
  await change(old, closed);
  await turnOn("finished");
  await change(call, closed);
  expect(await kindsSent()).toEqual(["finished"]);
  await desk.bill(old);
  const { path } = await desk.bill(call);
  expect(await sent()).toEqual([expect.arrayContaining([expect.stringContaining(path)])]);
});

test("a call that is logged with its visit sends one message, whichever is still true", async () => {
  await turnOn("received", "visit");
  const booked = { engineerId: ravi.id, visitDate: inDays(1) };
  const call = await aCall({ contactNumber: A, ...booked });
  expect(await kindsSent()).toEqual(["visit"]);
  expect(await outcomesOf(call)).toContainEqual(["cancelled", "A later update took its place"]);
  await change(await aCall({ contactNumber: B, ...booked }), { visitDate: null });
  expect(await kindsSent()).toEqual(["received"]);
});

test("a visit that is moved and moved back, or only changes hands, sends nothing", async () => {
  const call = await aCall({});
  await move(call, 1, { slot: "09:00-11:00" });
  await turnOn("visit");
  const forecast = (days) => forecastUpdates(admin, { changes: [{ callId: call.id, day: inDays(days) }] });
  expect([await forecast(1), await forecast(2)]).toEqual([0, 1]);
  await undoDispatch(admin, { id: (await move(call, 2)).dispatchId });
  expect(await sent()).toEqual([]);
  await change(call, { engineerId: (await anActor("engineer")).id });
  expect(await sent()).toEqual([]);

  const { dispatchId } = await move(call, 1, { slot: "11:00-13:00" });
  expect((await sent())[0]).toContain("11:00–13:00");
  await undoDispatch(admin, { id: dispatchId });
  expect((await sent())[0]).toContain("09:00–11:00");
  await move(call, 0, { slot: "09:00-11:00" });
  expect(await sent()).toEqual([]);
});

test("a customer who was sent a day hears when it is off, and again when it is back", async () => {
  await turnOn("visit", "visitOff");
  const call = await aCall({});
  const become = async (name) => change(call, { jobStatusId: await masterId("jobStatus", name) });
  await undoDispatch(admin, { id: (await move(call, 1)).dispatchId });
  expect(await sent()).toEqual([]);

  const { dispatchId } = await move(call, 1);
  expect(await kindsSent()).toEqual(["visit"]);
  await undoDispatch(admin, { id: dispatchId });
  expect(await kindsSent()).toEqual(["visitOff"]);
  await move(call, 1);
  expect(await kindsSent()).toEqual(["visit"]);

  await change(call, { engineerId: null });
  expect(await sent()).toEqual([]);
  await change(call, { visitDate: null });
  await move(call, 1);
  expect(await sent()).toEqual([]);

  const changes = [{ callId: call.id, jobStatusId: await masterId("jobStatus", "Cancelled") }];
  expect(await forecastUpdates(admin, { changes })).toBe(1);
  await become("Cancelled");
  expect(await kindsSent()).toEqual(["visitOff"]);
  await become("Engineer Assigned");
  expect(await kindsSent()).toEqual(["visit"]);

  await work(ravi, call, step("reached"));
  await become("Cancelled");
  expect(await sent()).toEqual([]);
});

test("updates go ahead of a broadcast, and at night wait while it goes on", async () => {
  await turnOn("received", "onTheWay");
  await start(MANY);
  await aCall({ contactNumber: A });
  expect((await sent()).slice(0, 6).map(([kind]) => kind)).toContain("received");

  makeIt(22);
  const call = await aCall({ engineerId: ravi.id, visitDate: inDays(0) });
  await work(ravi, call, step("onTheWay"));
  await start([B]);
  expect(await kindsSent()).toEqual(["service_due"]);
  expect(await outcomesOf(call)).toContainEqual(["waiting", "Nothing is sent before 8 am"]);
  await (await testDb()).execute(sql`update visits set on_the_way_at = on_the_way_at - interval '10 hours'`);
  makeIt(8);
  expect(await kindsSent()).toEqual(["received"]);
});

test("on a host without a timer, the request that caused an update stays until it has left", async () => {
  await turnOn("received");
  await aCall({});
  await (await testDb()).execute(sql`update outbox set due_at = now() + interval '1 second'`);
  await deliverWaiting();
  expect(service.received).toHaveLength(1);
});

test("a dump says what it will send, history sends nothing, and its undo withdraws", async () => {
  await turnOn("received", "visit", "finished");
  await recordConsent(admin, { phone: "9000000004", state: "optedOut" });
  const row = (n, more = {}) => ({
    "Call Number": `A-${n}`,
    Mobile: `900000000${n}`,
    "Call Date": inDays(0),
    ...more,
  });
  const booked = { Engineer: "Ravi Das", "Visit Date": inDays(1) };
  const rest = [row(2, { "Call Date": inDays(-40), ...booked }), row(3, { Status: "Closed" }), row(4)];
  const monday = csvOf(row(1), row(5, booked), ...rest);
  expect((await importFile(admin, { ...monday, dryRun: true })).counts.messages).toBe(2);
  expect((await importFile(admin, monday)).counts.messages).toBe(2);
  expect(await kindsSent()).toEqual(["received", "visit"]);

  const tuesday = csvOf(row(1, { Status: "Closed" }), row(5, { ...booked, "Visit Date": inDays(2) }), row(6));
  const mistake = await importFile(admin, { ...tuesday, update: true });
  expect(mistake.counts.messages).toBe(3);
  await undoImport(admin, { id: mistake.id });
  expect(await sent()).toEqual([]);
  await importFile(admin, { ...tuesday, update: true });
  expect(await kindsSent()).toEqual(["finished", "received", "visit"]);
});

test("the bin, a late step and turning off send nothing, and a corrected mobile is the one that is told", async () => {
  const late = await aCall({ engineerId: ravi.id });
  await ageBy(1);
  await turnOn("received", "finished");
  const hoursAgo = (hours) => Date.now() - hours * 3_600_000;
  await (await aPhone(ravi, hoursAgo(6))).enter(late, [step("done")], hoursAgo(5)).send();
  await deleteCall(admin, { id: (await aCall({})).id });
  await change(await aCall({ contactNumber: A }), { contactNumber: B });
  await sent();
  expect(service.received.map(({ phone }) => phone)).toEqual([B]);
  expect(await outcomesOf(late)).toEqual([["cancelled", "The engineer's step arrived hours late"]]);
  await aCall({});
  await turnOffUpdate(admin, { kind: "received" });
  expect(await sent()).toEqual([]);
});

test("Meta's reports reach the timeline and the admin, and STOP holds for the next", async () => {
  await turnOn("received");
  const call = await aCall({ contactNumber: A });
  service.replies.set(A, [132015]);
  await sent();
  const fault = async () => (await viewUpdates(admin, {})).setUps[0].fault;
  expect(await fault()).toMatch("paused the template");
  expect((await told(call)).chats.map(({ kind }) => kind)).toEqual(["received"]);
  expect(await retryUpdates(admin, { kind: "received" })).toBe(1);
  await sent();
  await notify(service.failure(receiptOf(A), 131042));
  expect([await fault(), (await outcomesOf(call))[0][0]]).toEqual([
    expect.stringMatching("payment"),
    "failed",
  ]);
  await retryUpdates(admin, { kind: "received" });
  await sent();
  await notify({ statuses: [{ id: receiptOf(A), status: "read" }] });
  expect([await fault(), await outcomesOf(call)]).toEqual([null, [["read", null]]]);

  const next = await aCall({ contactNumber: A });
  await reply(A, "STOP");
  expect([await sent(), await outcomesOf(next)]).toEqual([[], [["skipped", "Opted out"]]]);
});

test("a contract's end is told once, and its services are no calls received", async () => {
  await turnOn("received", "contractEnding");
  for (const days of [-1, 12, 31])
    await sellContract(admin, await saleValues({ name: `In ${days}`, from: inDays(-300), to: inDays(days) }));
  await Promise.all([remindOfContracts(SYSTEM, {}), remindOfContracts(SYSTEM, {})]);
  expect((await sent()).map((gist) => gist.slice(0, 2))).toEqual([["contractEnding", "In 12"]]);
  await remindOfContracts(SYSTEM, {});
  expect(await sent()).toEqual([]);
});

test("a link needs an address, and without a provider the words are chat links, unless opted out", async () => {
  const refusal = await refusalOf(setUpUpdate(admin, { kind: "visit", templateId: "visit" }));
  expect(refusal.message).toMatch("A link needs the address");
  vi.stubEnv("WHATSAPP_PROVIDER", undefined);
  const call = await aCall({ contactNumber: A, engineerId: ravi.id, visitDate: inDays(0) });
  const chatsOfJob = async () => (await myJobs(ravi, {})).jobs[0].chats;
  expect((await chatsOfJob()).onTheWay).toMatch("Ravi is on the way");
  expect((await told(call)).chats.map(({ kind }) => kind)).toEqual(["received", "visit"]);
  await recordConsent(admin, { phone: A, state: "optedOut" });
  expect([await told(call), await chatsOfJob()]).toEqual([{ updates: [], chats: [] }, undefined]);
});
