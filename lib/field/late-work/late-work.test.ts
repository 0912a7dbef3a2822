import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { decideLateWork } from "@/lib/field/late-work/decide-late-work";
import { countLateWork, listLateWork } from "@/lib/field/late-work/list-late-work";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { listHoldings, summariseCash } from "@/lib/money/settlements/summary";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { findFile } from "@/lib/service/calls/find-file";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { listVisits } from "@/lib/service/visits/list-visits";
import { withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { ageBy, aPhone, at, payment, photo, report, SIGNATURE, step, work } from "@/lib/testing/phone";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { aCall, inDays } from "@/lib/testing/visits";
import { importFile } from "@/lib/transfer/imports/import-file";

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

/** Ravi does the whole job yesterday with no signal, and it arrives after `meanwhile`. */
async function workedUnheard(meanwhile) {
  const call = await aJob({ visitDate: inDays(-1) });
  await ageBy(5);
  const phone = await aPhone(ravi, at(-1, "08:00"));
  const deeds = [
    step("reached"),
    report({ workDone: "Gas filled" }),
    payment("500.00"),
    SIGNATURE,
    step("done"),
    await photo(ravi),
  ];
  await meanwhile(call);
  const { list, setbacks } = await phone.enter(call, deeds, at(-1, "11:00")).send();
  expect(setbacks).toEqual([]);
  return { call, list, photoId: deeds.at(-1).fileId };
}

const OFFICE = {
  reassigned: (call) => edit(call, { engineerId: sunil.id, visitDate: inDays(1), address: "A new secret" }),
  cancelled: async (call) => edit(call, { jobStatusId: await masterId("jobStatus", "Cancelled") }),
  inBin: (call) => deleteCall(admin, call),
};

test.each(Object.keys(OFFICE))(
  "%s: the cash is his, the rest waits, and the office can finish it as his",
  async (reason) => {
    let before;
    const { call, list } = await workedUnheard(async (each) => {
      await OFFICE[reason](each);
      before = (await viewCall(admin, each)).call;
    });
    const { engineerId, jobStatusId, visitDate, inBin } = before;
    expect((await viewCall(admin, call)).call).toMatchObject({
      engineerId,
      jobStatusId,
      visitDate,
      inBin,
      workDone: null,
      media: [{}],
    });
    expect(list).toMatchObject({ account: { holds: "500.00" }, withOffice: [{ reason, cash: "500.00" }] });
    expect(JSON.stringify(list)).not.toMatch(new RegExp(`secret|${sunil.name}`));
    expect(await holds(ravi)).toBe("500.00");
    await recordHandIns(admin, {
      engineerId: ravi.id,
      lines: [{ callId: call.id, amount: 500, method: "cash" }],
    });

    expect((await myJobs(ravi, {})).withOffice).toMatchObject([{ cash: null }]);

    const [{ id, stamp, decisions }] = await late();
    expect(decisions).toEqual(["finish", "report", "leave"]);
    await Promise.all([1, 2].map(() => decideLateWork(admin, { id, stamp, decision: "finish" })));
    expect(await stored(call)).toMatchObject({
      ...{ engineerId: ravi.id, names: { jobStatusId: "Closed" }, gdDate: inDays(-1) },
      ...{ workDone: "Gas filled", collected: "500.00" },
    });
    const visits = await listVisits(admin, { callId: call.id });
    const reachedAt = new Date(at(-1, "11:00")).toISOString();
    expect(visits.filter(({ state }) => state === "done")).toMatchObject([
      { engineerId: ravi.id, day: inDays(-1), reachedAt },
    ]);
    expect([await countLateWork(admin, {}), (await myJobs(ravi, {})).withOffice]).toEqual([0, []]);
  },
);

test("the report alone can be taken, and one that is left stays readable in the history", async () => {
  const [taken, left] = [await workedUnheard(OFFICE.reassigned), await workedUnheard(OFFICE.reassigned)];
  const [first, second] = await late();
  await decideLateWork(admin, { id: first.id, decision: "report" });
  await decideLateWork(admin, { id: second.id, decision: "leave" });
  expect(await stored(taken.call)).toMatchObject({
    engineerId: sunil.id,
    closed: false,
    workDone: "Gas filled",
  });
  const { call, history } = await viewCall(admin, left.call);
  expect([call.workDone, history[0].lateWork.unused]).toEqual([null, "Work done: Gas filled"]);
});

test("a stale screen and a second colleague change nothing, and a team leader does not see into the bin", async () => {
  const leader = await anActor("teamLeader");
  await workedUnheard(OFFICE.inBin);
  const { call } = await workedUnheard(OFFICE.reassigned);
  const [binned, { id, stamp }] = await late();
  expect(await listLateWork(leader, {})).toMatchObject([{ id }]);
  expect((await refusalOf(decideLateWork(leader, { id: binned.id, decision: "finish" }))).kind).toBe(
    "notFound",
  );
  await work(sunil, call, step("done"));
  expect((await refusalOf(decideLateWork(leader, { id, stamp, decision: "finish" }))).message).toMatch(
    /changed meanwhile/,
  );
  await decideLateWork(leader, { id, decision: "leave" });
  expect((await refusalOf(decideLateWork(admin, { id, decision: "finish" }))).message).toContain(leader.name);
  expect((await stored(call)).engineerId).toBe(sunil.id);
});

test("work on an erased call is still shown, with its photo until it is dismissed", async () => {
  const { list, photoId } = await workedUnheard(async (call) => {
    await deleteCall(admin, call);
    await eraseCall(admin, call);
  });
  expect(list.withOffice).toMatchObject([{ reason: "erased", cash: "500.00" }]);
  const [{ id, label, lines, call }] = await late();
  expect([label, lines.length, call]).toEqual([expect.stringContaining("Asha Banerjee"), 6, null]);
  expect(await findFile(admin, { id: photoId })).toMatchObject({ contentType: "image/png" });
  const erased = async () => (await summariseCash(admin, { from: inDays(0), to: inDays(0) })).erased;
  expect(await erased()).toEqual([{ engineerName: ravi.name, label, amount: "500.00" }]);
  await decideLateWork(admin, { id, decision: "leave" });
  expect(await erased()).toEqual([]);
  expect((await refusalOf(findFile(admin, { id: photoId }))).kind).toBe("notFound");
});

test("a job that the office finished first takes his report with no question", async () => {
  const { call } = await workedUnheard(async (each) =>
    edit(each, { jobStatusId: await masterId("jobStatus", "Closed") }),
  );
  expect([await stored(call), await late()]).toMatchObject([
    { workDone: "Gas filled", gdDate: inDays(0) },
    [],
  ]);
});

test("only a field that the office filled meanwhile waits, and never one that he changed himself", async () => {
  const call = await aJob();
  const [phone, otherTab] = [await aPhone(ravi), await aPhone(ravi)];
  await otherTab.enter(call, [report({ parts: "Fan" }, { parts: "" })]).send();
  await edit(call, { workDone: "Checked" });
  await phone
    .enter(call, [report({ parts: "Fan motor", workDone: "Replaced" }, { parts: "", workDone: "" })])
    .send();
  expect(await stored(call)).toMatchObject({ parts: "Fan motor", workDone: "Checked" });
  const [{ lines, call: now }] = await late();
  expect([lines[0].deed.changes, now.texts]).toEqual([{ workDone: "Replaced" }, { workDone: "Checked" }]);
});

test("a finish that he took back before it arrived asks nothing of the office", async () => {
  const call = await aJob();
  const phone = await aPhone(ravi);
  await OFFICE.reassigned(call);
  await phone.enter(call, [step("done"), step("planned")]).send();
  expect(await late()).toEqual([]);
});

test("an old finish does not close a call that the office has since reopened", async () => {
  const { call } = await workedUnheard(async (each) => {
    await edit(each, { jobStatusId: await masterId("jobStatus", "Closed") });
    await edit(each, { jobStatusId: await masterId("jobStatus", "Engineer Assigned"), visitDate: inDays(2) });
  });
  expect(await stored(call)).toMatchObject({ closed: false, visitDate: inDays(2) });
  expect(await late()).toMatchObject([{ lines: [{ reason: "reopened" }] }]);
  expect(await work(ravi, call, step("done"))).toMatchObject({ closed: true });
});

test("a job that another engineer has finished cannot be finished as his", async () => {
  const { call } = await workedUnheard(OFFICE.reassigned);
  await work(sunil, call, step("done"));
  const [{ id, decisions }] = await late();
  expect(decisions).toEqual(["report", "leave"]);
  expect((await refusalOf(decideLateWork(admin, { id, decision: "finish" }))).kind).toBe("conflict");
});

test("work on a call that was erased and logged again goes to the new call, on its own day", async () => {
  let again;
  await workedUnheard(async (call) => {
    await deleteCall(admin, call);
    await eraseCall(admin, call);
    again = await aJob({
      callNumber: call.callNumber,
      contactNumber: call.contactNumber,
      visitDate: inDays(-1),
    });
  });
  expect(await stored(again)).toMatchObject({
    workDone: "Gas filled",
    collected: "500.00",
    gdDate: inDays(-1),
  });
  expect([await holds(ravi), await late()]).toEqual(["500.00", []]);
});

test("his finish fills the GD date of a call that a dump closed without one", async () => {
  const { call } = await workedUnheard(({ callNumber, contactNumber }) =>
    importFile(admin, {
      ...csvOf({ "Call Number": callNumber, Mobile: contactNumber, Status: "Closed" }),
      update: true,
    }),
  );
  expect([await stored(call), await late()]).toMatchObject([{ gdDate: inDays(-1) }, []]);
});

test("only the office reopens a job whose commission is paid", async () => {
  const call = await aJob({ commissionOw: 100 });
  await work(ravi, call, step("done"));
  await edit(call, { commissionDate: inDays(0) });
  expect(await work(ravi, call, step("planned"))).toMatchObject({ closed: true, visit: { ownStepAt: null } });
  expect(await late()).toHaveLength(1);
});
