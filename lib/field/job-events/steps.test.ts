import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { mayTakeBack, stepsOffered } from "@/lib/field/engineer-jobs/actions-offered";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { listLateWork } from "@/lib/field/late-work/list-late-work";
import { withUnsent } from "@/lib/field/phone-queue/with-unsent";
import { listPayments } from "@/lib/money/payments/list-payments";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { listVisits } from "@/lib/service/visits/list-visits";
import { recordVisitStep } from "@/lib/service/visits/record-step";
import { withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { ageBy, aPhone, at, payment, report, SIGNATURE, step, work } from "@/lib/testing/phone";
import { anActor, masterId } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { aCall, inDays, trayOf, visitsOf } from "@/lib/testing/visits";
import { importFile } from "@/lib/transfer/imports/import-file";

withDatabase();

let admin, ravi, _sunil;
afterEach(() => vi.unstubAllEnvs());
beforeEach(async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  vi.stubEnv("UPLOADTHING_TOKEN", "");
  admin = await anActor("admin");
  ravi = await anActor("engineer");
  _sunil = await anActor("engineer");
});

const aJob = (values = {}) => aCall(admin, { engineerId: ravi.id, visitDate: inDays(0), ...values });
const edit = ({ id }, changes) => updateCall(admin, { id, changes });
const stored = ({ id }) => getCall(admin, { id });
const late = () => listLateWork(admin, {});

test("a visit worked across midnight and sent days later keeps its times, its GD date and its cash's day", async () => {
  const call = await aJob({ visitDate: inDays(-3), remarks: "Not cooling" });
  await ageBy(5);
  const phone = await aPhone(ravi, at(-3, "20:00"));
  phone.enter(call, [step("onTheWay")], at(-3, "23:40"));
  phone.enter(call, [payment("200.00")], at(-3, "23:55"));
  phone.enter(call, [step("reached")], at(-2, "00:05"));
  const texts = { workDone: "Gas filled", closureCode: "4410" };
  phone.enter(call, [report(texts), payment("300.00", "upi"), SIGNATURE, step("done")], at(-2, "00:50"));
  await Promise.all([phone.send(), phone.send(), phone.send(phone.events.slice(0, 3))]);

  const iso = (...time) => new Date(at(...time)).toISOString();
  expect(await listVisits(admin, { callId: call.id })).toMatchObject([
    {
      day: inDays(-3),
      state: "done",
      onTheWayAt: iso(-3, "23:40"),
      reachedAt: iso(-2, "00:05"),
      endedAt: iso(-2, "00:50"),
    },
  ]);
  expect(await stored(call)).toMatchObject({
    ...{ closed: true, gdDate: inDays(-2), collected: "500.00", remarks: "Not cooling" },
    ...{ workDone: "Gas filled", actualReceive: "4410", actualKind: "code" },
  });
  expect((await listPayments(admin, { callId: call.id })).payments).toMatchObject([
    { day: inDays(-3) },
    { day: inDays(-2) },
  ]);
  expect((await myJobs(ravi, {})).jobs).toMatchObject([{ signed: true, closureCode: "4410" }]);
  expect(await late()).toEqual([]);
});

test("setting out for an overdue job makes a visit of that day, and its later steps keep their times", async () => {
  const call = await aJob({ visitDate: inDays(-4) });
  await ageBy(5);
  const phone = await aPhone(ravi, at(-1, "08:00"));
  await phone.enter(call, [step("onTheWay")], at(-1, "09:00")).send();
  await phone.enter(call, [step("done")], at(-1, "10:00")).send();
  expect(await visitsOf(admin, call)).toEqual([
    [ravi.id, inDays(-4), "moved"],
    [ravi.id, inDays(-1), "done"],
  ]);
  expect((await stored(call)).gdDate).toBe(inDays(-1));
});

test("nothing counts before the visit was given to him, or in the future", async () => {
  const [early, ahead] = [await aJob(), await aJob()];
  const phone = await aPhone(ravi, 1);
  await phone
    .enter(early, [step("done")], at(-9, "10:00"))
    .enter(ahead, [step("done")], at(9, "10:00"))
    .send();
  expect([(await stored(early)).gdDate, (await stored(ahead)).gdDate]).toEqual([inDays(0), inDays(0)]);
});

test("Not home and Come again book the next visit, or leave it to the tray", async () => {
  const [absent, again] = [await aJob(), await aJob()];
  await work(ravi, absent, step("notHome"));
  await work(ravi, again, step("reached"), step("comeAgain", { day: inDays(1), slot: "09:00-11:00" }));
  expect(await trayOf(admin)).toEqual([absent.id]);
  const moved = await work(ravi, again, step("comeAgain", { day: inDays(2), slot: "11:00-13:00" }));
  expect(moved).toMatchObject({ due: inDays(2), visit: { slot: "11:00-13:00", state: "planned" } });
  expect((await visitsOf(admin, again)).map(([, , state]) => state)).toEqual([
    "comeAgain",
    "moved",
    "planned",
  ]);
  await work(ravi, absent, step("onTheWay"));
  expect((await visitsOf(admin, absent)).map(([, , state]) => state)).toEqual(["notHome", "onTheWay"]);
});

test("Needs a part makes the call Part Pending until he sets out again", async () => {
  const call = await aJob();
  expect(await work(ravi, call, step("needsPart"))).toMatchObject({
    status: "Part Pending",
    visit: { state: "needsPart" },
  });
  expect(await work(ravi, call, step("onTheWay"))).toMatchObject({ status: "Engineer Assigned" });
});

test("a cancellation keeps its reason, and is taken back to the status before it", async () => {
  const call = await aJob();
  await work(ravi, call, step("needsPart"));
  const cancelled = await work(ravi, call, step("cancelled", { reason: "Bought a new one" }));
  expect(cancelled).toMatchObject({ cancelled: true });
  expect(mayTakeBack(await myJobs(ravi, {}), cancelled)).toBe(true);
  expect((await viewCall(admin, call)).history[0].visit).toMatchObject({
    deed: "cancelled",
    reason: "Bought a new one",
  });
  expect(await work(ravi, call, step("planned"))).toMatchObject({
    closed: false,
    status: "Part Pending",
    visit: { state: "needsPart" },
  });
});

test("he takes back neither yesterday's cancellation nor the office's", async () => {
  const [own, offices] = [await aJob({ visitDate: inDays(-1) }), await aJob()];
  await ageBy(5);
  const phone = await aPhone(ravi, at(-1, "08:00"));
  await edit(offices, { jobStatusId: await masterId("jobStatus", "Cancelled") });
  phone.enter(own, [step("cancelled", { reason: "No" })], at(-1, "09:00"));
  const { list } = await phone
    .enter(own, [step("planned")])
    .enter(offices, [step("planned")])
    .send();
  expect(list.jobs.map((job) => [job.cancelled, mayTakeBack(list, job)])).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(await late()).toHaveLength(2);
});

test("steps that he also phoned in make no second visit and no question", async () => {
  const call = await aJob({ visitDate: inDays(-1) });
  await ageBy(5);
  const phone = await aPhone(ravi, at(-1, "08:00"));
  await recordVisitStep(admin, { visitId: phone.list.jobs[0].visit.id, step: "notHome" });
  await phone.enter(call, [step("onTheWay"), step("reached"), step("notHome")], at(-1, "09:00")).send();
  expect(await listVisits(admin, { callId: call.id })).toMatchObject([
    { state: "notHome", reachedAt: expect.any(String) },
  ]);
  expect(await late()).toEqual([]);
});

test("a visit that the office moved to another day stays there, unless he finished the job", async () => {
  const [absent, finished] = [await aJob(), await aJob()];
  const phone = await aPhone(ravi);
  for (const call of [absent, finished]) await edit(call, { visitDate: inDays(3) });
  phone.enter(absent, [step("onTheWay"), step("notHome", { day: inDays(1) })]);
  await phone.enter(finished, [step("reached"), step("done")]).send();
  expect(await visitsOf(admin, absent)).toEqual([
    [ravi.id, inDays(0), "notHome"],
    [ravi.id, inDays(3), "planned"],
  ]);
  expect((await listVisits(admin, { callId: finished.id })).at(-1)).toMatchObject({
    day: inDays(0),
    state: "done",
    reachedAt: expect.any(String),
  });
  expect(await late()).toMatchObject([
    { call: { id: absent.id }, lines: [{ reason: "rebooked" }], decisions: ["leave"] },
  ]);
});

test("tomorrow's dump does not reopen what he finished", async () => {
  const call = await aJob();
  await work(ravi, call, step("done"));
  const row = {
    "Call Number": call.callNumber,
    Mobile: call.contactNumber,
    Status: "Open",
    Remarks: "From the portal",
  };
  const { changeCounts } = await importFile(admin, { ...csvOf(row), update: true });
  expect(changeCounts).toMatchObject({ made: 0, closed: 1 });
  expect(await stored(call)).toMatchObject({ closed: true, gdDate: inDays(0) });
});

test("what his phone shows of unsent steps and money is what the office then has", async () => {
  const deed = fc.oneof(
    fc
      .constantFrom("onTheWay", "reached", "done", "notHome", "needsPart", "refused", "cancelled", "planned")
      .map((name) => step(name)),
    fc
      .constantFrom("notHome", "comeAgain")
      .map((name) => step(name, { day: inDays(1), slot: "09:00-11:00" })),
    fc.constantFrom(payment("100.10"), payment("20.00", "upi")),
  );
  const seenOf = ({ jobs, account, byMethod }, id) => {
    const { closed, cancelled, due, paid, visit } = jobs.find((job) => job.id === id);
    return { closed, cancelled, due, paid, state: closed || visit.state, account, byMethod };
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(-2, 0, 2),
      fc.array(deed, { minLength: 1, maxLength: 6 }),
      async (days, deeds) => {
        const call = await aJob({ visitDate: inDays(days) });
        const phone = await aPhone(ravi);
        const shown = () => withUnsent(phone.list, phone.events, inDays(0));
        for (const each of deeds) {
          const job = shown().jobs.find(({ id }) => id === call.id);
          const isOffered =
            each.step === "planned"
              ? mayTakeBack(shown(), job)
              : stepsOffered(shown(), job).includes(each.step);
          if (!each.step || isOffered) phone.enter(call, [each]);
        }
        expect(seenOf((await phone.send()).list, call.id)).toEqual(seenOf(shown(), call.id));
        expect(await late()).toEqual([]);
      },
    ),
    { seed: 17, numRuns: 25 },
  );
});
