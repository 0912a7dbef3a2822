import fs from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { listPayments } from "@/lib/money/payments/list-payments";
import { today } from "@/lib/platform/settings/today";
import { createCall } from "@/lib/service/calls/create-call";
import { findFile } from "@/lib/service/calls/find-file";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { uploadFile } from "@/lib/service/media/uploads";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { listVisits } from "@/lib/service/visits/list-visits";
import { setVisitSlot } from "@/lib/service/visits/record-step";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf } from "@/lib/testing/import-files";
import { step, work } from "@/lib/testing/phone";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addDays } from "@/lib/values/day";
import { agenda } from "./agenda";
import { AMOUNT_LOCKED } from "./job";
import { myJobs } from "./my-jobs";
import { saveJob } from "./save-job";

withDatabase();

let admin, ravi, sunil, closed;
afterEach(() => vi.unstubAllEnvs());
beforeEach(async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  vi.stubEnv("UPLOADTHING_TOKEN", "");
  admin = await anActor("admin");
  ravi = await anActor("engineer");
  sunil = await anActor("engineer");
  closed = await masterId("jobStatus", "Closed");
});

const addCall = async (values = {}) =>
  createCall(admin, { values: await callValues({ engineerId: ravi.id, ...values }), allowRepeat: true });
const edit = (id, changes) => updateCall(admin, { id, changes });
const takings = async (callId) =>
  (await listPayments(admin, { callId })).payments.filter(({ state }) => state !== "reversed");
const aPhoto = async (actor) =>
  (
    await uploadFile(actor, {
      purpose: "call",
      name: "a.png",
      content: new Blob([fs.readFileSync("public/icons/192.png")]).stream(),
    })
  ).id;

test("the list holds no money but each job's total and the engineer's own, and little of earlier visits", async () => {
  const contactNumber = "9000000001";
  const past = {
    contactNumber,
    callDate: "2026-01-01",
    gdDate: "2026-01-02",
    jobStatusId: closed,
    collected: 7771,
  };
  await addCall({ ...past, engineerId: sunil.id, remarks: "Gas leak", workDone: "Brazed", parts: "Nut" });
  await addCall({ ...past, indoorSerial: "SN-222" });
  await addCall({ ...past, productId: await masterId("product", "Fridge") });
  const { id } = await addCall({
    contactNumber,
    indoorSerial: "SN-111",
    engineerId: sunil.id,
    collected: 7772,
    actualReceive: "7773",
    commissionOw: 7774,
  });
  await edit(id, { engineerId: ravi.id });
  await addCall({ collected: 300 });

  const list = await myJobs(ravi, {});
  expect(JSON.stringify(list)).not.toMatch(/777[134]|commission|actualReceive/);
  expect(list.collectedToday).toBe("300.00");
  expect(list.jobs).toMatchObject([
    { id, paid: "7772.00", payments: [], collected: null, amountLocked: true },
    { collected: "300.00", amountLocked: false },
  ]);
  expect(list.jobs[0].earlierVisits).toEqual([
    { day: "2026-01-02", fault: "Gas leak", workDone: "Brazed", parts: "Nut" },
  ]);
  expect(await myJobs(sunil, {})).toMatchObject({ jobs: [], collectedToday: "7772.00" });
  expect(
    await refusalOf(saveJob(ravi, { id, changes: { collected: 5 }, loaded: { collected: "" } })),
  ).toEqual({
    kind: "forbidden",
    message: AMOUNT_LOCKED,
    fields: { collected: AMOUNT_LOCKED },
  });
});

test("jobs fall into periods, and a day's are in the board's order", async () => {
  const named = (customerName, values = {}) => addCall({ customerName, visitDate: today(), ...values });
  await named("no day", { visitDate: null });
  await named("any time");
  for (const slot of ["15:00-17:00", "09:00-11:00"]) {
    const [{ id }] = await listVisits(admin, { callId: (await named(slot)).id });
    await setVisitSlot(admin, { visitId: id, slot });
  }
  await work(ravi, await named("under way"), step("onTheWay"));
  await work(ravi, await named("not home"), step("notHome"));
  await named("tomorrow", { visitDate: addDays(today(), 1) });
  await named("finished", { jobStatusId: closed, gdDate: today() });
  const sections = agenda((await myJobs(ravi, {})).jobs, today());
  expect(sections.map(({ period, jobs }) => `${period}: ${jobs.map((job) => job.customerName)}`)).toEqual([
    "Overdue: no day",
    "Today: under way,09:00-11:00,15:00-17:00,any time",
    "Later: tomorrow",
    "To be booked again: not home",
    "Done: finished",
  ]);
});

test("closing fills only an empty GD date, and a repeated save changes nothing", async () => {
  const { id, jobStatusId } = await addCall();
  const save = {
    id,
    changes: { jobStatusId: closed, collected: "500+250" },
    loaded: { jobStatusId, collected: "" },
    photos: [await aPhoto(ravi)],
  };
  await saveJob(ravi, save);
  const first = await viewCall(admin, { id });
  expect(first.call).toMatchObject({
    closed: true,
    gdDate: today(),
    collected: "750.00",
  });
  expect(await takings(id)).toMatchObject([{ takenByName: ravi.name, day: today() }]);
  expect(first.history[0].actorName).toBe(ravi.name);
  await saveJob(ravi, save);
  expect(await viewCall(admin, { id })).toEqual(first);

  const dated = await addCall({ gdDate: "2026-03-02" });
  await saveJob(ravi, { id: dated.id, changes: { jobStatusId: closed } });
  expect((await getCall(admin, { id: dated.id })).gdDate).toBe("2026-03-02");
});

test("the office's edit of the same field is a conflict, and its own fields are out of reach", async () => {
  const { id } = await addCall();
  await edit(id, { remarks: "Come after 4" });
  const clash = await refusalOf(saveJob(ravi, { id, changes: { remarks: "Done" }, loaded: { remarks: "" } }));
  expect(clash.detail.conflicts).toMatchObject([{ field: "remarks", theirs: "Come after 4" }]);
  for (const changes of [
    { engineerId: sunil.id },
    { actualReceive: "1" },
    { commissionOw: 1 },
    { collected: -5 },
  ]) {
    expect((await refusalOf(saveJob(ravi, { id, changes }))).kind).toBe("invalid");
  }
  const { jobs } = await saveJob(ravi, { id, changes: { parts: "Fan" }, loaded: { parts: "" } });
  expect(jobs).toMatchObject([{ remarks: "Come after 4", parts: "Fan" }]);
});

test("another's call and its media are out of reach, as is a reassigned call", async () => {
  const { id } = await addCall();
  const photo = await aPhoto(ravi);
  await saveJob(ravi, { id, changes: {}, photos: [photo] });
  async function expectShutOut(engineer) {
    expect((await myJobs(engineer, {})).jobs).toEqual([]);
    expect((await refusalOf(findFile(engineer, { id: photo }))).kind).toBe("notFound");
    const save = { id, changes: { parts: "Fan" }, photos: [await aPhoto(engineer)] };
    expect((await refusalOf(saveJob(engineer, save))).kind).toBe("notFound");
  }
  await expectShutOut(sunil);
  await edit(id, { engineerId: sunil.id });
  await expectShutOut(ravi);
  expect((await findFile(sunil, { id: photo })).name).toBe("a.png");
  expect(await getCall(admin, { id })).toMatchObject({ parts: null, media: [{ id: photo }] });
});

test("the collector is the first engineer with the amount, until it is cleared or they are merged", async () => {
  const { id } = await addCall({ engineerId: null, collected: 500 });
  expect(await takings(id)).toMatchObject([{ takenByName: null, day: today() }]);
  await edit(id, { engineerId: ravi.id });
  await edit(id, { engineerId: sunil.id });
  await edit(id, { collected: 600 });
  expect(await takings(id)).toMatchObject([{ engineerId: ravi.id, amount: "600.00" }]);
  expect((await refusalOf(deleteMaster(admin, { kind: "engineer", id: ravi.id }))).message).toContain(
    "payment",
  );
  const heir = await anActor("engineer");
  await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: heir.id });
  expect(await takings(id)).toMatchObject([{ engineerId: heir.id, takenByName: ravi.name }]);
  await edit(id, { collected: 0 });
  expect(await takings(id)).toEqual([]);
  await edit(id, { collected: 100 });
  expect(await takings(id)).toMatchObject([{ engineerId: sunil.id }]);
});

test("a call that arrives finished was paid on its GD date, which a correction keeps", async () => {
  const finished = { jobStatusId: closed, gdDate: "2026-03-02" };
  const { id } = await addCall({ ...finished, collected: 500 });
  await edit(id, { collected: 550 });
  expect(await takings(id)).toMatchObject([{ day: "2026-03-02", amount: "550.00" }]);
  const later = await edit((await addCall(finished)).id, { collected: 500 });
  expect(await takings(later.id)).toMatchObject([{ day: today() }]);
});

test("imported finished calls are not today's cash", async () => {
  const paid = { Engineer: ravi.name, "Receive from Engineer": "500", Status: "Closed" };
  await importFile(
    admin,
    csvOf(
      { ...paid, "GD Date": "2026-03-04" },
      { ...paid, "Call Number": "A-2" },
      { ...paid, "Call Number": "A-3", Status: "Open" },
    ),
  );
  for (const [number, day] of Object.entries({ "A-1": "2026-03-04", "A-2": "2026-03-01", "A-3": today() })) {
    expect(await takings((await storedCall(number)).id)).toMatchObject([{ engineerId: ravi.id, day }]);
  }
});

test("only a finished job has a GD date: cancelling fills none, and reopening takes it back", async () => {
  const { id } = await addCall();
  const gdDates = [];
  for (const name of ["Cancelled", "Closed", "Part Pending", "Closed", "Cancelled"]) {
    await saveJob(ravi, { id, changes: { jobStatusId: await masterId("jobStatus", name) }, photos: [] });
    gdDates.push((await getCall(admin, { id })).gdDate);
  }
  expect(gdDates).toEqual([null, today(), null, today(), null]);
});

test("a status switched off for engineers is not offered, but work that already chose it is taken", async () => {
  const { id } = await addCall({ address: "Pune 411028", dueAt: "2026-04-03T18:00:00+05:30" });
  await updateMaster(admin, { kind: "jobStatus", id: closed, forEngineers: false });
  const list = await myJobs(ravi, {});
  expect(list.statuses.map(({ name }) => name)).toEqual(["Engineer Assigned", "Part Pending", "Cancelled"]);
  expect(list.jobs).toMatchObject([{ pincode: "411028", dueAt: "2026-04-03T12:30:00.000Z" }]);
  await saveJob(ravi, { id, changes: { jobStatusId: closed } });
  expect(await getCall(admin, { id })).toMatchObject({ jobStatusId: closed });
});
