import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { updateEngineer } from "@/lib/directory/masters/engineers";
import { deleteCall } from "@/lib/service/calls/bin";
import { getCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { isoWeekday } from "@/lib/service/coverage/coverage";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { aDevice, drain, withPushService } from "@/lib/testing/push";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aCall, giveCoverage, giveLeave, inDays, moveOf, trayOf, visitsOf } from "@/lib/testing/visits";
import { importFile } from "@/lib/transfer/imports/import-file";
import { formatShortDay } from "@/lib/values/day";
import { Random } from "@/lib/values/random";
import { viewBoard } from "./board";
import { listVisits } from "./list-visits";
import { confirmPlan, moveVisits } from "./move-visits";
import { listVisitsOnLeave } from "./on-leave";
import { recordVisitStep } from "./record-step";
import { undoDispatch } from "./undo-dispatch";
import { STEPS } from "./visit";
import { warnOfDispatch } from "./warn-of-dispatch";

withDatabase();
withPushService();

let admin, leader, ravi, imran;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera" });
  leader = await anActor("teamLeader", { name: "Sunil" });
  ravi = await anActor("engineer", { name: "Ravi" });
  imran = await anActor("engineer", { name: "Imran" });
});

const [TODAY, TOMORROW] = [0, 1].map(inDays);
const move = async (...moves) => moveVisits(admin, { visits: await Promise.all(moves) });
const confirm = async (...moves) => confirmPlan(admin, { visits: await Promise.all(moves) });
const reasons = ({ left }) => left.map(({ reason }) => reason);
const latest = async ({ id }) => (await listVisits(admin, { callId: id })).at(-1);

async function fieldsOf({ id }) {
  const { engineerId, visitDate, names } = await getCall(admin, { id });
  return [engineerId, visitDate, names.jobStatusId];
}

test("a plan books its visits, tells each engineer once, and is undone whole", async () => {
  const [his, other] = [await aDevice(ravi), await aDevice(imran)];
  const calls = [
    await aCall(admin),
    await aCall(admin, { visitDate: TOMORROW }),
    await aCall(admin, { engineerId: ravi.id }),
    await aCall(admin),
  ];
  await drain();
  const before = await Promise.all(calls.map(fieldsOf));
  const places = [
    [ravi, TODAY],
    [ravi, TOMORROW],
    [ravi, TODAY],
    [imran, TODAY],
  ];
  const { dispatchId, moved } = await confirm(...calls.map((call, at) => moveOf(call, ...places[at])));
  expect(moved).toBe(4);
  expect(await fieldsOf(calls[0])).toEqual([ravi.id, TODAY, "Engineer Assigned"]);
  expect(await viewBoard(leader, { days: 2 })).toMatchObject({
    unplanned: [],
    lastPlan: { id: dispatchId, byName: "Meera", visits: 4 },
  });
  await drain();
  expect(his.received.slice(1)).toMatchObject([{ title: "3 New Calls have been Assigned" }]);
  expect(his.received[1].body).toContain(
    `2 visits on ${formatShortDay(TODAY)}, 1 visit on ${formatShortDay(TOMORROW)}`,
  );
  expect(other.received).toHaveLength(1);

  expect(await undoDispatch(leader, { id: dispatchId })).toEqual({ restored: 4, dayless: 3, left: [] });
  expect(await Promise.all(calls.map(fieldsOf))).toEqual(before);
  expect(await trayOf(admin)).toHaveLength(4);
  await drain();
  expect(other.received[1].title).toBe("1 call has been taken off your list");
  expect((await refusalOf(undoDispatch(admin, { id: dispatchId }))).message).toMatch(/undone already/);
});

test("calls that changed meanwhile are left and named, and the rest go ahead", async () => {
  const calls = [];
  for (const callNumber of ["A", "B", "C", "D", "E"]) calls.push(await aCall(admin, { callNumber }));
  const moves = await Promise.all(calls.map((call) => moveOf(call, ravi, TODAY)));
  const edit = ({ id }, changes) => updateCall(leader, { id, changes });
  await edit(calls[0], { engineerId: imran.id });
  await edit(calls[1], { pincode: "411007" });
  await deleteCall(admin, { id: calls[2].id });
  await edit(calls[3], { remarks: "No cooling" });
  expect(await confirm(...moves)).toMatchObject({
    moved: 2,
    left: [
      { label: "A", reason: "Sunil changed it meanwhile. Now: Engineer Assigned, Imran" },
      { label: "B", reason: "Sunil changed Pincode meanwhile. Now: Open" },
      { label: "C", reason: "It has been deleted" },
    ],
  });
});

test("a move sent again changes nothing, even after a colleague has moved the call on", async () => {
  const call = await aCall(admin);
  const moves = [await moveOf(call, ravi, TODAY)];
  await moveVisits.once(admin, { visits: moves }, "k");
  expect(await moveVisits(admin, { visits: moves })).toEqual({ dispatchId: null, moved: 0, left: [] });
  await move(moveOf(call, imran, TODAY));
  expect(await moveVisits.once(admin, { visits: moves }, "k")).toMatchObject({
    repeated: true,
    data: { moved: 1 },
  });
  expect(await fieldsOf(call)).toEqual([imran.id, TODAY, "Engineer Assigned"]);
});

test("each broken rule is named, and the move may go ahead all the same", async () => {
  await giveCoverage(ravi, { pincodes: ["411007"], dailyCapacity: 1, weeklyOff: [isoWeekday(inDays(3))] });
  await giveLeave(ravi, inDays(2));
  const near = () => aCall(admin, { pincode: "411007" });
  await move(moveOf(await near(), ravi, TODAY));
  const tries = [
    [await aCall(admin, { pincode: "411099" }), TOMORROW, "Ravi does not cover 411099"],
    [await near(), TODAY, `Ravi would have more than 1 on ${formatShortDay(TODAY)}`],
    [await near(), inDays(2), `Ravi is on leave on ${formatShortDay(inDays(2))}`],
    [await near(), inDays(3), `Ravi has a weekly off on ${formatShortDay(inDays(3))}`],
    [await near(), inDays(-1), `${formatShortDay(inDays(-1))} has passed`],
    [
      await aCall(admin, { pincode: "411007", visitDate: TOMORROW }),
      inDays(4),
      `The customer may expect the visit on ${formatShortDay(TOMORROW)}`,
    ],
  ];
  for (const [call, day, reason] of tries) {
    expect(reasons(await move(moveOf(call, ravi, day)))).toEqual([reason]);
    expect((await move(moveOf(call, ravi, day, { anyway: true }))).moved).toBe(1);
  }
  expect(await listVisitsOnLeave(admin, { engineerId: ravi.id })).toEqual([
    { callId: tries[2][0].id, day: inDays(2) },
  ]);
  await updateEngineer(admin, { id: imran.id, active: false });
  expect(reasons(await move(moveOf(await near(), imran, TODAY, { anyway: true })))).toEqual([
    "Imran is disabled",
  ]);
});

test("the list's Dispatch is warned of the same rules, with each call's own engineer or day", async () => {
  await giveCoverage(ravi, { pincodes: ["411007"], dailyCapacity: 2 });
  await giveLeave(ravi, inDays(2));
  const calls = [];
  for (const pincode of ["411007", "411030", "411030"])
    calls.push(await aCall(admin, { pincode, visitDate: inDays(2) }));
  const warned = (changes) => warnOfDispatch(leader, { callIds: calls.map(({ id }) => id), ...changes });
  const outside = { rule: "Ravi does not cover 411030", calls: 2 };
  expect(await warned({ engineerId: ravi.id })).toEqual([
    { rule: `Ravi is on leave on ${formatShortDay(inDays(2))}`, calls: 3 },
    outside,
  ]);
  expect(await warned({ engineerId: ravi.id, day: TOMORROW })).toEqual([
    outside,
    { rule: `Ravi would have more than 2 on ${formatShortDay(TOMORROW)}`, calls: 1 },
  ]);
  expect(await warned({ day: TOMORROW })).toEqual([]);
});

test("two dispatchers cannot both take an engineer's last place, and two visits can swap", async () => {
  for (const engineer of [ravi, imran]) await giveCoverage(engineer, { dailyCapacity: 1 });
  const calls = [await aCall(admin), await aCall(admin)];
  const moves = await Promise.all(calls.map((call) => moveOf(call, ravi, TODAY)));
  const results = await Promise.all(moves.map((each) => moveVisits(admin, { visits: [each] })));
  expect(results.map(({ moved }) => moved).sort()).toEqual([0, 1]);
  const [his, other] = results[0].moved ? calls : calls.toReversed();
  await move(moveOf(other, imran, TODAY));
  expect(await move(moveOf(his, imran, TODAY), moveOf(other, ravi, TODAY))).toMatchObject({
    moved: 2,
    left: [],
  });
});

test("an undo leaves a visit that has started, and does not book again one that had failed", async () => {
  const [started, failed] = [
    await aCall(admin),
    await aCall(admin, { engineerId: ravi.id, visitDate: TODAY }),
  ];
  await recordVisitStep(admin, { visitId: (await latest(failed)).id, step: "notHome" });
  const { dispatchId } = await confirm(moveOf(started, ravi, TODAY), moveOf(failed, imran, TOMORROW));
  await recordVisitStep(leader, { visitId: (await latest(started)).id, step: "onTheWay" });
  expect(await undoDispatch(admin, { id: dispatchId })).toMatchObject({
    restored: 1,
    left: [{ callId: started.id }],
  });
  expect(await fieldsOf(failed)).toEqual([ravi.id, TODAY, "Engineer Assigned"]);
  expect(await trayOf(admin)).toEqual([failed.id]);
});

test("tomorrow's dump does not take a planned call from its engineer", async () => {
  const row = { "Call Number": "A-1", Status: "Open", "Visit Date": inDays(-2) };
  await importFile(admin, csvOf(row));
  const [call] = await queryRows(await testDb(), sql`select id from calls`);
  await confirm(moveOf(call, ravi, TODAY));
  await importFile(admin, {
    ...csvOf({ ...row, "Visit Date": inDays(-1), Engineer: "Imran" }),
    update: true,
  });
  expect(await fieldsOf(call)).toEqual([ravi.id, TODAY, "Engineer Assigned"]);
});

test("a script books visits and undoes them, each once", async () => {
  const call = await aCall(admin);
  const visits = [{ callId: String(call.id), engineerId: String(ravi.id), day: TODAY, slot: "09:00-11:00" }];
  const booked = await api(leader, "POST v1/dispatches", { key: "a", visits });
  expect(booked).toMatchObject({ status: 201, body: { data: { booked: 1, left: [] } } });
  expect((await latest(call)).slot).toBe("09:00-11:00");
  const undo = () => api(leader, `POST v1/dispatches/${booked.body.data.id}/undo`, { key: "b" });
  expect([(await undo()).status, (await undo()).status]).toEqual([201, 200]);
  expect(await fieldsOf(call)).toEqual([null, null, "Open"]);
});

test("a script's plan leaves a call that was booked meanwhile, unless it means to replace it", async () => {
  const call = await aCall(admin, { engineerId: imran.id, visitDate: TOMORROW });
  const book = async (key, visits) => (await api(leader, "POST v1/dispatches", { key, visits })).body.data;
  const visit = { callId: String(call.id), engineerId: String(ravi.id), day: TODAY };
  expect(await book("a", [visit])).toMatchObject({
    booked: 0,
    left: [{ reason: expect.stringContaining("booked already") }],
  });
  expect(await book("b", [{ ...visit, replace: true }])).toMatchObject({ booked: 1 });
  expect(await book("c", [])).toEqual({ id: null, booked: 0, left: [] });
});

test.each([1, 2])(
  "story %i: a call's fields are always its latest visit's, and an earlier visit has ended",
  async (seed) => {
    const random = new Random(seed);
    const call = await aCall(admin);
    const statusIds = [];
    for (const name of ["Open", "Part Pending", "Closed", "Cancelled"])
      statusIds.push(await masterId("jobStatus", name));
    const engineer = () => random.pick([ravi, imran, null]);
    const day = () => random.pick([inDays(-1), TODAY, TODAY, TOMORROW, null]);
    const edit = (changes) => updateCall(admin, { id: call.id, changes });
    let dispatchId = 1;
    const deeds = [
      () => edit({ engineerId: engineer()?.id ?? null }),
      () => edit({ visitDate: day() }),
      () => edit({ jobStatusId: random.pick(statusIds), ...(random.chance(0.3) && { visitDate: day() }) }),
      async () => ({ dispatchId } = await move(moveOf(call, engineer(), day(), { anyway: true }))),
      () => undoDispatch(admin, { id: dispatchId ?? 1 }),
      async () =>
        recordVisitStep(admin, { visitId: (await latest(call))?.id ?? 1, step: random.pick(STEPS) }),
    ];
    let before = [];
    for (let turn = 0; turn < 70; turn++) {
      await random
        .pick(deeds)()
        .catch((error) => expect(error.problem, error.stack).toBeDefined());
      const visits = await visitsOf(admin, call);
      expect((visits.at(-1) ?? [null, null]).slice(0, 2)).toEqual((await fieldsOf(call)).slice(0, 2));
      expect(visits.slice(0, -1).filter((visit) => /planned|onTheWay|reached/.test(visit[2]))).toEqual([]);
      expect(visits.slice(0, Math.max(0, before.length - 1))).toEqual(before.slice(0, -1));
      before = visits;
    }
    expect(before.length).toBeGreaterThan(10);
  },
);
