import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { phoneSettings } from "@/db/schema/phones";
import { deliverEvents } from "@/lib/field/engineer-jobs/deliver-events";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { listPayments } from "@/lib/money/payments/list-payments";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { listHoldings } from "@/lib/money/settlements/summary";
import { deleteCall } from "@/lib/service/calls/bin";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { testDb, withDatabase } from "@/lib/testing/database";
import { ageBy, aPhone, at, payment, photo, report, step, work } from "@/lib/testing/phone";
import { anActor, masterId } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { aCall, inDays } from "@/lib/testing/visits";

withDatabase();

let admin, ravi, sunil;
afterEach(() => vi.unstubAllEnvs());
beforeEach(async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  vi.stubEnv("UPLOADTHING_TOKEN", "");
  admin = await anActor("admin");
  ravi = await anActor("engineer");
  sunil = await anActor("engineer");
});

const aJob = (values = {}) => aCall(admin, { engineerId: ravi.id, visitDate: inDays(0), ...values });
const edit = ({ id }, changes) => updateCall(admin, { id, changes });
const stored = ({ id }) => getCall(admin, { id });
const late = () => listLateWork(admin, {});
const holds = async ({ id }) =>
  (await listHoldings(admin, {})).find(({ engineerId }) => engineerId === id).holds;

const paymentsOf = async ({ id }) => (await listPayments(admin, { callId: id })).payments;
const handIn = (call, amount) =>
  recordHandIns(admin, { engineerId: ravi.id, lines: [{ callId: call.id, amount, method: "cash" }] });

test("the second engineer sees the advance but not who took it, and each has his own money", async () => {
  const call = await aJob({ engineerId: sunil.id });
  await work(sunil, call, payment("500.00"));
  await edit(call, { engineerId: ravi.id });
  const job = await work(ravi, call, payment("500.00"), payment("500.00"), payment("900.00", "upi", "UTR 1"));
  expect(job).toMatchObject({
    paid: "2400.00",
    payments: [{ owed: "500.00" }, { owed: "500.00" }, { state: "toConfirm" }],
  });
  expect(JSON.stringify(job)).not.toContain(sunil.name);
  expect([await holds(ravi), await holds(sunil), await late()]).toEqual(["1000.00", "500.00", []]);
});

test("his account has what he holds and handed in, and his commission only if the admin allows it", async () => {
  const call = await aJob({ commissionOw: 150 });
  await work(ravi, call, payment("800.00"), payment("50.00", "card"), step("done"));
  await handIn(call, 300);
  const account = { holds: "500.00", toConfirm: "50.00", handedIn: [{ day: inDays(0), amount: "300.00" }] };
  expect((await myJobs(ravi, {})).account).toEqual(account);
  await (await testDb()).insert(phoneSettings).values({ showsCommission: true });
  expect((await myJobs(ravi, {})).account.commission).toEqual({
    jobs: 1,
    earned: "150.00",
    unpaid: "150.00",
  });
  expect((await myJobs(sunil, {})).account).toMatchObject({
    holds: "0.00",
    handedIn: [],
    commission: { earned: "0.00" },
  });
});

test("a payment taken back with no signal is gone even if both arrive the next day", async () => {
  const call = await aJob();
  await ageBy(5);
  const phone = (await aPhone(ravi, at(-1, "08:00"))).enter(call, [payment("700.00")], at(-1, "09:00"));
  const takeBack = { kind: "takeBack", payment: phone.events[0].key, amount: "700.00" };
  await phone.enter(call, [takeBack, takeBack], at(-1, "09:05")).send();
  expect([await paymentsOf(call), await late()]).toMatchObject([[{ state: "reversed" }], []]);
});

test("only the office takes back cash that it has received, or another engineer's", async () => {
  const call = await aJob();
  const [own] = (await work(ravi, call, payment("700.00"))).payments;
  const other = await recordPayment(admin, {
    callId: call.id,
    amount: 40,
    method: "cash",
    engineerId: sunil.id,
  });
  await handIn(call, 700);
  await work(
    ravi,
    call,
    ...[own, other].map(({ id, amount }) => ({ kind: "takeBack", payment: id, amount })),
  );
  expect((await stored(call)).collected).toBe("740.00");
  expect(await late()).toMatchObject([{ lines: [{ reason: "stands" }, { reason: "stands" }] }]);
});

test("money that the office entered meanwhile is flagged, whatever the amounts, and none is dropped", async () => {
  const call = await aJob();
  const phone = await aPhone(ravi);
  await edit(call, { collected: 600 });
  const { list } = await phone.enter(call, [payment("500.00"), payment("100.00")]).send();
  expect((await stored(call)).collected).toBe("1200.00");
  expect(await late()).toMatchObject([{ lines: [{ reason: "alike", counted: true }, { reason: "alike" }] }]);
  expect(list.withOffice).toMatchObject([{ reason: "alike" }]);
});

test("a first release's amount adds only what has not arrived", async () => {
  const call = await aJob({ collected: 800 });
  for (const amount of ["800.00", "900.00", "900.00"]) await work(ravi, call, { kind: "total", amount });
  expect([(await stored(call)).collected, await late()]).toEqual(["900.00", []]);
  await work(ravi, call, { kind: "total", amount: "90.00" });
  expect(await late()).toMatchObject([{ lines: [{ reason: "stands" }] }]);
});

test("a bad event names its fault and holds up no other, and nobody sends for another engineer or job", async () => {
  const [call, others] = [await aJob(), await aJob({ engineerId: sunil.id })];
  const phone = (await aPhone(ravi)).enter(call, [
    payment("-5"),
    report({ customerName: "X" }),
    payment("10.00"),
  ]);
  const [, , good] = phone.events;
  const { list, setbacks } = await phone.send([...phone.events, { ...good, key: "b", callId: others.id }]);
  expect(setbacks.map(({ retry, message }) => [retry, message])).toEqual([
    ["never", "Must be more than ₹0"],
    ["never", "Only the office can change that"],
    ["never", "This job was never given to you"],
  ]);
  expect(list.arrived).toEqual([good.key]);
  const asSunil = await deliverEvents(sunil, {
    sentAt: Date.now(),
    events: [{ ...good, key: "c", callId: others.id }],
  });
  expect(asSunil.setbacks).toMatchObject([{ retry: "later" }]);
  expect((await stored(others)).collected).toBeNull();
});

test("a photo whose upload has expired is asked for again", async () => {
  const call = await aJob();
  const { setbacks } = await (await aPhone(ravi))
    .enter(call, [{ kind: "photo", fileId: crypto.randomUUID() }])
    .send();
  expect(setbacks).toMatchObject([{ retry: "upload" }]);
});

test("work entered before a merge arrives once, as the engineer who remains", async () => {
  const call = await aJob();
  const phone = (await aPhone(ravi)).enter(call, [payment("100.00"), payment("20.00"), step("done")]);
  await phone.send(phone.events.slice(0, 1));
  await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: sunil.id });
  await deliverEvents(sunil, { sentAt: Date.now(), events: phone.events });
  expect([await holds(sunil), (await stored(call)).closed, await late()]).toEqual(["120.00", true, []]);
});

test("however requests repeat and overlap, and whatever the office does between them, each rupee arrives once", async () => {
  const cancelled = await masterId("jobStatus", "Cancelled");
  const meddling = {
    reassign: (call) => edit(call, { engineerId: sunil.id }),
    cancel: (call) => edit(call, { jobStatusId: cancelled }),
    move: (call) => edit(call, { visitDate: inDays(2) }),
    bin: (call) => deleteCall(admin, call),
  };
  const turn = fc.record({
    upTo: fc.integer({ min: 1, max: 7 }),
    copies: fc.integer({ min: 1, max: 3 }),
    office: fc.option(fc.constantFrom(...Object.keys(meddling))),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { maxLength: 4 }), async (turns) => {
      const call = await aJob();
      const deeds = [
        step("onTheWay"),
        step("reached"),
        payment("100.00"),
        report({ workDone: "Fixed" }),
        payment("100.00"),
        step("done"),
        await photo(ravi),
      ];
      const phone = (await aPhone(ravi)).enter(call, deeds);
      for (const { upTo, copies, office } of turns) {
        const sends = Array.from({ length: copies }, () => phone.send(phone.events.slice(0, upTo)));
        await Promise.all([
          ...sends,
          meddling[office]?.(call).catch((error) => expect(error.problem.kind).toBe("notFound")),
        ]);
      }
      expect((await phone.send()).setbacks).toEqual([]);
      const { call: now, history } = await viewCall(admin, call);
      const waiting = (await late()).find((each) => each.call.id === call.id);
      expect([now.collected, now.media.length]).toEqual(["200.00", 1]);
      expect(now.workDone ?? waiting.lines.find(({ deed }) => deed.changes).deed.changes.workDone).toBe(
        "Fixed",
      );
      expect(history.flatMap(({ visit }) => visit?.deed ?? [])).toEqual(["done", "reached", "onTheWay"]);
    }),
    { seed: 17, numRuns: 10 },
  );
});
