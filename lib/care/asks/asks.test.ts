import { sql } from "drizzle-orm";
import { beforeEach, expect, test, vi } from "vitest";
import { bookService } from "@/lib/care/booking/booking";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { proposePlan } from "@/lib/service/planning/propose-plan";
import { listRequests } from "@/lib/service/requests/list-requests";
import { listVisits } from "@/lib/service/visits/list-visits";
import { recordVisitStep } from "@/lib/service/visits/record-step";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, bookingValues, callValues } from "@/lib/testing/records";
import { aTrackedCall, giveStatus, pageOf, tokenIn } from "@/lib/testing/tracking";
import { zoneAt } from "@/lib/testing/updates";
import { giveCoverage, giveLeave, inDays } from "@/lib/testing/visits";
import { decideAsk } from "./decide-ask";
import { listWaitingAsks } from "./select-asks";
import { sendAsk, withdrawAsk } from "./send-ask";

withDatabase();

let admin;
let engineer;
let call;
beforeEach(async () => {
  vi.stubEnv("TIME_ZONE", zoneAt(12));

  admin = await anActor("admin", { name: "Meera Rao" });
  engineer = await anActor("engineer", { name: "Imran Ali" });
  call = await aTrackedCall(admin, { engineerId: engineer.id, visitDate: inDays(0) });
});

const waiting = () => listWaitingAsks(admin, {});
const accept = (id, more = {}) => decideAsk(admin, { id, state: "accepted", ...more });
const move = (days, slot = null) => ({ kind: "move", day: inDays(days), slot });
const CANCEL = { kind: "cancel", reason: "Asha of Lake Road is away" };

async function ask(wish, { token } = call) {
  await sendAsk(GUEST, { token, ...wish });
  return (await pageOf({ token })).ask.id;
}

async function step(name) {
  const visit = (await listVisits(admin, { callId: call.id })).at(-1);
  await recordVisitStep(admin, { visitId: visit.id, step: name });
}

test("a plan leaves a call over until its customer's ask is answered", async () => {
  await giveCoverage(engineer, {});
  await step("notHome");
  const plan = () => proposePlan(admin, { from: inDays(0), days: 3 });
  const id = await ask(move(5));
  expect(await plan()).toMatchObject({
    visits: [],
    unplaced: [{ reason: "The customer asks for another day. Open the call and answer first." }],
  });
  await decideAsk(admin, { id, state: "declined" });
  expect((await plan()).visits).toMatchObject([{ day: inDays(1) }]);
});

test("an accepted ask moves the visit once, however often either is sent", async () => {
  const input = { token: call.token, ...move(2, "11:00-13:00") };
  await Promise.all([sendAsk.once(GUEST, input, "k"), sendAsk(GUEST, input)]);
  const [{ id }, ...others] = await waiting();
  expect(others).toEqual([]);
  await Promise.all([accept(id), accept(id)]);
  await sendAsk.once(GUEST, input, "k");
  expect(await pageOf(call)).toMatchObject({
    visitDate: inDays(2),
    slot: "11:00-13:00",
    ask: { state: "accepted" },
  });
  expect(await listVisits(admin, { callId: call.id })).toMatchObject([
    { state: "moved" },
    { engineerId: engineer.id },
  ]);
  const { history } = await viewCall(admin, call);
  expect(history.filter((entry) => entry.ask)).toMatchObject([
    { actorName: "Meera Rao", ask: { deed: "accepted" } },
    { actorName: "The customer", ask: { deed: "asked" } },
  ]);
});

test("the engineer's leave, or his having set out, stands in the way until it is overruled", async () => {
  await giveLeave(engineer, inDays(2));
  await expect(accept(await ask(move(2)))).rejects.toThrow("Imran Ali is on leave");
  await step("onTheWay");
  const id = await ask(CANCEL);
  expect(JSON.stringify(await pageOf(call))).not.toContain("Asha");
  await expect(accept(id)).rejects.toThrow("already set out");
  await accept(id, { anyway: true });
  expect(await pageOf(call)).toMatchObject({ stage: "cancelled", ask: { state: "accepted" } });
  await expect(ask(move(3))).rejects.toThrow("no longer open");
});

test("a stale screen accepts nothing", async () => {
  const [first, second] = [await ask(move(2)), await ask(move(3))];
  await expect(accept(first)).rejects.toThrow("has changed this request");
  await withdrawAsk(GUEST, { token: call.token, id: second });
  await withdrawAsk(GUEST, { token: call.token, id: second });
  await expect(accept(second)).rejects.toThrow("withdrawn");

  const third = await ask(move(4));
  await decideAsk(await anActor("teamLeader", { name: "Tapan Sen" }), { id: third, state: "declined" });
  await expect(accept(third)).rejects.toThrow("Tapan Sen has already declined");
  await expect(withdrawAsk(GUEST, { token: call.token, id: third })).rejects.toThrow("already dealt");

  const fourth = await ask(move(5));
  await (await testDb()).execute(sql`update customer_asks set day = ${inDays(-1)} where id = ${fourth}`);
  await expect(accept(fourth, { anyway: true })).rejects.toThrow("has passed");
  expect((await pageOf(call)).visitDate).toBe(inDays(0));
});

test("an ask follows its call into the bin, out of it, and to its end", async () => {
  const id = await ask(CANCEL);
  await deleteCall(admin, call);
  expect(await waiting()).toEqual([]);
  await expect(accept(id)).rejects.toThrow("in the bin");
  await restoreCall(admin, call);
  expect(await waiting()).toHaveLength(1);
  await giveStatus(admin, call, "Closed");
  await expect(accept(id)).rejects.toThrow("closed meanwhile");
  expect((await pageOf(call)).ask.state).toBe("lapsed");
  await giveStatus(admin, call, "Open");
  expect(await waiting()).toEqual([]);
  await deleteCall(admin, call);
  await eraseCall(admin, call);
  await expect(accept(id)).rejects.toThrow("is gone");
});

test("giving the call the asked day in another way answers the ask", async () => {
  await ask(move(2));
  await updateCall(admin, { id: call.id, changes: { visitDate: inDays(1) } });
  expect(await waiting()).toHaveLength(1);
  await updateCall(admin, { id: call.id, changes: { visitDate: inDays(2) } });
  expect((await pageOf(call)).ask.state).toBe("accepted");
});

test("a link acts only on its own call, on days that can be booked, and not without end", async () => {
  const id = await ask(move(1));
  const other = await aTrackedCall(admin);
  await expect(withdrawAsk(GUEST, { token: other.token, id })).rejects.toThrow("changed meanwhile");
  await expect(ask(CANCEL, { token: `${call.token}0` })).rejects.toThrow("not valid");
  await expect(ask(move(-1))).rejects.toThrow("Choose today");
  await expect(ask(move(1, "02:00-03:00"))).rejects.toThrow("in the list");
  for (let days = 2; days <= 10; days++) await ask(move(days));
  await expect(ask(move(11))).rejects.toThrow("too often");
});

test("a slot that is over can be neither asked for nor accepted", async () => {
  await expect(ask(move(0, "09:00-11:00"))).rejects.toThrow("has passed");
  const id = await ask(move(0, "13:00-15:00"));
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3 * 3_600_000 });
  await expect(accept(id).finally(vi.useRealTimers)).rejects.toThrow("The time asked for has passed");
});

test("the page follows the engineer, and a missed visit can be asked for again", async () => {
  for (const [done, shown] of Object.entries({
    onTheWay: "onTheWay",
    reached: "reached",
    notHome: "missed",
  })) {
    await step(done);
    expect((await pageOf(call)).step).toBe(shown);
  }
  await accept(await ask(move(0, "17:00-19:00")));
  expect(await pageOf(call)).toMatchObject({ step: undefined, slot: "17:00-19:00" });
});

async function booked(values = {}) {
  const token = tokenIn(await bookService(GUEST, { ...(await bookingValues()), ...values }));
  return { token, id: (await listRequests(admin, {})).requests[0].id };
}

const convert = async ({ id }, values = {}) =>
  createCall(admin, { requestId: id, values: await callValues(values) });

test("a pending request is moved, and cancelled", async () => {
  const request = await booked();
  await accept(await ask(move(2, "09:00-11:00"), request));
  expect(await pageOf(request)).toMatchObject({
    stage: "received",
    preferredDate: inDays(2),
    slot: "09:00-11:00",
  });
  await accept(await ask(CANCEL, request));
  expect((await pageOf(request)).stage).toBe("cancelled");
  await expect(convert(request)).rejects.toThrow("already been rejected");
});

test("a request's call takes over its slot and its ask", async () => {
  const moved = await booked({ preferredSlot: "09:00-11:00" });
  await ask(move(2, "15:00-17:00"), moved);
  await convert(moved, { visitDate: inDays(2) });
  expect(await pageOf(moved)).toMatchObject({ slot: "15:00-17:00", ask: { state: "accepted" } });

  const undated = await booked({ preferredSlot: "09:00-11:00" });
  const id = await ask(CANCEL, undated);
  const made = await convert(undated);
  await updateCall(admin, { id: made.id, changes: { engineerId: engineer.id, visitDate: inDays(1) } });
  expect(await listVisits(admin, { callId: made.id })).toMatchObject([
    { day: inDays(1), slot: "09:00-11:00" },
  ]);
  await accept(id);
  expect((await viewCall(admin, made)).call.closed).toBe(true);
});
