import { sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { migrateTo, newestLevel, unmigrate } from "@/db/migration-level";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { getCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aCall, inDays, trayOf, visitsOf } from "@/lib/testing/visits";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { viewBoard } from "./board";
import { listVisits } from "./list-visits";
import { recordVisitStep, setVisitSlot } from "./record-step";

withDatabase();

let admin, ravi, imran;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera" });
  ravi = await anActor("engineer", { name: "Ravi" });
  imran = await anActor("engineer", { name: "Imran" });
});

const [YESTERDAY, TODAY, TOMORROW] = [-1, 0, 1].map(inDays);
const booked = (day = TODAY) => aCall(admin, { engineerId: ravi.id, visitDate: day });
const change = ({ id }, changes) => updateCall(admin, { id, changes });
const setStatus = async (call, name) => change(call, { jobStatusId: await masterId("jobStatus", name) });
const statusOf = async ({ id }) => (await getCall(admin, { id })).names.jobStatusId;
const latest = async ({ id }) => (await listVisits(admin, { callId: id })).at(-1);
const step = async (call, name, from) =>
  recordVisitStep(admin, { visitId: (await latest(call)).id, step: name, from });

describe("Engineer and Visit Date", () => {
  test("filling one in completes the visit, and changing one adds the next", async () => {
    const call = await aCall(admin);
    expect(await visitsOf(admin, call)).toEqual([]);
    await change(call, { visitDate: TODAY });
    await change(call, { engineerId: ravi.id });
    expect(await visitsOf(admin, call)).toEqual([[ravi.id, TODAY, "planned"]]);
    await setVisitSlot(admin, { visitId: (await latest(call)).id, slot: "09:00 – 11:00" });
    await change(call, { engineerId: imran.id });
    expect((await latest(call)).slot).toBe("09:00-11:00");
    await change(call, { visitDate: TOMORROW });
    expect((await latest(call)).slot).toBeNull();
    await change(call, { engineerId: null, visitDate: null });
    expect(await visitsOf(admin, call)).toEqual([
      [ravi.id, TODAY, "moved"],
      [imran.id, TODAY, "moved"],
      [imran.id, TOMORROW, "moved"],
      [null, null, "planned"],
    ]);
  });

  test("an import adds visits, and its undo puts the earlier one back", async () => {
    const row = { "Call Number": "A-1", Engineer: "Ravi", "Visit Date": YESTERDAY, Status: "Open" };
    await importFile(admin, csvOf(row));
    const [call] = await queryRows(await testDb(), sql`select id from calls`);
    const { id } = await importFile(admin, {
      ...csvOf({ ...row, "Visit Date": TOMORROW }),
      update: true,
    });
    expect(await visitsOf(admin, call)).toEqual([
      [ravi.id, YESTERDAY, "moved"],
      [ravi.id, TOMORROW, "planned"],
    ]);
    await undoImport(admin, { id });
    expect((await visitsOf(admin, call)).slice(1)).toEqual([
      [ravi.id, TOMORROW, "moved"],
      [ravi.id, YESTERDAY, "planned"],
    ]);
  });

  test("a merge moves visits and keeps their names, and an old visit does not stop a delete", async () => {
    const call = await booked();
    await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: imran.id });
    expect(await listVisits(admin, { callId: call.id })).toMatchObject([
      { engineerId: imran.id, engineerName: "Ravi", state: "planned" },
    ]);
    await change(call, { engineerId: null });
    await deleteMaster(admin, { kind: "engineer", id: imran.id });
    expect((await listVisits(admin, { callId: call.id }))[0]).toMatchObject({
      engineerId: null,
      engineerName: "Ravi",
    });
  });

  test("the bin frees a visit's place, Restore gives it back, and Erase removes it", async () => {
    const { id } = await booked();
    const places = async () => (await viewBoard(admin, { days: 1 })).booked.length;
    await deleteCall(admin, { id });
    expect(await places()).toBe(0);
    expect((await refusalOf(listVisits(await anActor("teamLeader"), { callId: id }))).kind).toBe("notFound");
    await restoreCall(admin, { id });
    expect(await places()).toBe(1);
    await deleteCall(admin, { id });
    await eraseCall(admin, { id });
    expect(await queryRows(await testDb(), sql`select id from visits`)).toEqual([]);
  });

  test("stored calls get their visits by migration, and do not change", async () => {
    const stored = (
      id,
      engineer,
      day,
      status,
    ) => `(${id}, ${engineer}, ${day}, '2026-03-01', 'Asha', '9830012345', 90, 90, 1, 1,
      (select id from job_statuses where name = '${status}'), ${status === "Closed"})`;
    await (await testDb()).transaction(async (tx) => {
      await unmigrate(tx);
      await migrateTo(tx, 6);
      await tx.execute(`do $$ begin
        insert into brands (id, name) values (90, 'Voltas'); insert into products (id, name) values (90, 'Split AC');
        insert into engineers (id, name, phone, password_hash) values (91, 'Ravi', '9111111111', 'x');
        insert into calls (id, engineer_id, visit_date, call_date, customer_name, contact_number, brand_id, product_id,
          warranty_id, service_type_id, job_status_id, closed) values ${[
            stored(1, 91, "date '2026-03-02'", "Closed"),
            stored(2, 91, null, "Engineer Assigned"),
            stored(3, null, "date '2026-03-03'", "Open"),
            stored(4, null, null, "Open"),
            stored(5, 91, "date '2026-03-02'", "Part Pending"),
          ]}; end $$`);
      await migrateTo(tx, newestLevel());
    });
    expect(await Promise.all([1, 2, 3, 4, 5].map((id) => visitsOf(admin, { id })))).toEqual([
      [[91, "2026-03-02", "done"]],
      [[91, null, "planned"]],
      [[null, "2026-03-03", "planned"]],
      [],
      [[91, "2026-03-02", "needsPart"]],
    ]);
    expect((await storedCalls()).map(({ version }) => version)).toEqual([1, 1, 1, 1, 1]);
  });
});

describe("the status", () => {
  test("closing ends the visit, and reopening the same day lets it go on", async () => {
    const call = await booked();
    await setStatus(call, "Closed");
    expect(await latest(call)).toMatchObject({ state: "done", endedAt: expect.any(String) });
    await setStatus(call, "Cancelled");
    expect((await latest(call)).state).toBe("cancelled");
    await setStatus(call, "Engineer Assigned");
    expect(await listVisits(admin, { callId: call.id })).toMatchObject([{ state: "planned", endedAt: null }]);
  });

  test("a job finished before its day gives its place back, and one finished on it does not", async () => {
    const [early, onTime] = [await booked(), await booked()];
    await change(early, { jobStatusId: await masterId("jobStatus", "Closed"), gdDate: YESTERDAY });
    await setStatus(onTime, "Closed");
    expect((await viewBoard(admin, { days: 1 })).booked).toMatchObject([{ callId: onTime.id }]);
  });

  test("a call reopened days later keeps its visit as done, and waits in the tray", async () => {
    const call = await aCall(admin, {
      ...{ engineerId: ravi.id, visitDate: inDays(-5), gdDate: inDays(-5) },
      jobStatusId: await masterId("jobStatus", "Closed"),
    });
    await setStatus(call, "Open");
    expect(await visitsOf(admin, call)).toEqual([[ravi.id, inDays(-5), "done"]]);
    expect(await trayOf(admin)).toEqual([call.id]);
  });

  test("a call waiting for a part is not in the tray, and comes back to it for the same engineer", async () => {
    const call = await booked();
    await setStatus(call, "Part Pending");
    expect(await trayOf(admin)).toEqual([]);
    await change(call, { engineerId: null, jobStatusId: await masterId("jobStatus", "Open") });
    expect((await viewBoard(admin, { days: 1 })).unplanned).toMatchObject([
      { callId: call.id, returnsTo: ravi.id },
    ]);
  });

  test("the tray has every open call without a whole visit to come", async () => {
    const waiting = [
      await aCall(admin),
      await aCall(admin, { visitDate: TOMORROW }),
      await aCall(admin, { engineerId: ravi.id }),
      await booked(YESTERDAY),
    ];
    await booked(TODAY);
    await booked(TOMORROW);
    await setStatus(await aCall(admin), "Cancelled");
    expect(await trayOf(admin)).toEqual(waiting.map(({ id }) => id));
  });
});

describe("steps", () => {
  test("each has its time, Done finishes the call, and it can be taken back that day", async () => {
    const call = await booked();
    for (const name of ["onTheWay", "onTheWay", "reached", "done"]) await step(call, name);
    const time = expect.any(String);
    expect(await latest(call)).toMatchObject({
      state: "done",
      onTheWayAt: time,
      reachedAt: time,
      endedAt: time,
    });
    expect(await getCall(admin, { id: call.id })).toMatchObject({ closed: true, gdDate: TODAY });
    await step(call, "planned");
    expect(await visitsOf(admin, call)).toEqual([[ravi.id, TODAY, "planned"]]);
    expect(await getCall(admin, { id: call.id })).toMatchObject({ closed: false, gdDate: null });
  });

  test("Needs a part makes the call Part Pending until it is taken back", async () => {
    const call = await booked();
    await step(call, "needsPart");
    expect(await statusOf(call)).toBe("Part Pending");
    await step(call, "planned");
    expect(await statusOf(call)).toBe("Engineer Assigned");
  });

  test("Not home returns the call to the tray, and going again is another visit", async () => {
    const call = await booked();
    await step(call, "notHome");
    expect(await trayOf(admin)).toEqual([call.id]);
    await step(call, "reached");
    await step(call, "refused");
    await setStatus(call, "Closed");
    expect((await visitsOf(admin, call)).map((visit) => visit[2])).toEqual(["notHome", "refused", "done"]);
  });

  test("setting out for yesterday's visit makes it today's", async () => {
    const call = await booked(YESTERDAY);
    await step(call, "onTheWay");
    expect(await visitsOf(admin, call)).toEqual([
      [ravi.id, YESTERDAY, "moved"],
      [ravi.id, TODAY, "onTheWay"],
    ]);
  });

  test("a stale screen, a day to come and a missing engineer are refused with the cause", async () => {
    const said = async (attempt) => (await refusalOf(attempt)).message;
    const call = await booked();
    const { id: visitId } = await step(call, "reached");
    expect(await said(step(call, "onTheWay", "planned"))).toMatch(/marked Reached meanwhile/);
    await change(call, { visitDate: TOMORROW });
    expect(await said(recordVisitStep(admin, { visitId, step: "done" }))).toMatch(/moved meanwhile/);
    expect(await said(step(call, "notHome"))).toMatch(/Move it to today first/);
    expect(await said(step(await aCall(admin, { visitDate: TODAY }), "reached"))).toMatch(
      /an engineer first/,
    );
    expect(await said(setVisitSlot(admin, { visitId, slot: "11:00-09:00" }))).toMatch(/the earlier first/);
  });

  test("the API lists visits oldest first, and records a step once", async () => {
    const call = await booked(YESTERDAY);
    await change(call, { visitDate: TODAY });
    const { data } = (await api(admin, `GET v1/calls/${call.id}/visits`)).body;
    expect(data).toMatchObject([
      { engineerId: String(ravi.id), day: YESTERDAY, slot: null, state: "moved" },
      { engineerId: String(ravi.id), day: TODAY, slot: null, state: "planned" },
    ]);
    const send = (key, name) => api(admin, `POST v1/visits/${data[1].id}/steps`, { key, step: name });
    expect((await send("a", "onTheWay")).status).toBe(201);
    await send("b", "reached");
    expect((await send("a", "onTheWay")).status).toBe(200);
    expect((await latest(call)).state).toBe("reached");
  });
});
