import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { queryRows } from "@/db/connection";
import { trackProgress } from "@/lib/care/tracking/progress";
import { deleteUser } from "@/lib/directory/accounts/delete-user";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { getCall } from "@/lib/service/calls/get-call";
import { leadText } from "@/lib/service/calls/lead";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { api } from "@/lib/testing/api";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { exportBatch, planExport } from "@/lib/transfer/exports/export-calls";
import { previewUndo, undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addNote } from "./add-note";
import { countWaitingNotes, listColleagues, listNotes, listWaitingNotes } from "./list-notes";
import { markNoteDone, withdrawNote } from "./settle-note";

withDatabase();

let admin, priya, rakesh, ravi, callId;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera" });
  priya = await anActor("teamLeader", { name: "Priya" });
  rakesh = await anActor("teamLeader", { name: "Rakesh" });
  ravi = await anActor("engineer");
  const values = await callValues({ engineerId: ravi.id, remarks: "No cooling" });
  callId = (await createCall(admin, { values })).id;
});

const write = (by, body, to?) => addNote(by, { callId, body, to });
const waiting = () => Promise.all([admin, priya, rakesh].map((actor) => countWaitingNotes(actor, {})));
const run = async (statement) => queryRows(await testDb(), statement);

test("a note waits for its colleague alone, until that one marks it done", async () => {
  await write(priya, "For nobody");
  const { id } = await write(rakesh, " छूट दें? ", priya);
  await write(priya, "For the owner", admin);
  expect(await waiting()).toEqual([1, 1, 0]);
  expect(await listWaitingNotes(priya, {})).toMatchObject([
    { body: "छूट दें?", byName: "Rakesh", state: "waiting", customerName: "Asha Banerjee" },
  ]);

  expect((await refusalOf(markNoteDone(admin, { id }))).kind).toBe("forbidden");
  const done = await markNoteDone(priya, { id });
  expect(await markNoteDone(priya, { id })).toEqual({ ...done, state: "done" });
  expect(await waiting()).toEqual([1, 0, 0]);
  await markNoteDone(priya, { id, done: false });
  expect(await waiting()).toEqual([1, 1, 0]);
});

test("its author or an admin withdraws it, and then nobody reads it", async () => {
  const [first, second] = [await write(priya, "One", rakesh), await write(priya, "Two")];
  expect((await refusalOf(withdrawNote(rakesh, first))).message).toMatch("Only Priya or an admin");
  await withdrawNote(priya, first);
  await withdrawNote(admin, first);
  await withdrawNote(admin, second);
  expect(await listNotes(admin, { callId })).toMatchObject([
    { body: null, state: "withdrawn", withdrawnByName: "Priya" },
    { body: null, state: "withdrawn", withdrawnByName: "Meera" },
  ]);
  expect(await waiting()).toEqual([0, 0, 0]);
});

test("nothing that leaves the office holds a note", async () => {
  const before = await getCall(admin, { id: callId });
  await write(priya, "Haggles over everything", admin);
  // The job sheet and the lead, copied or sent on WhatsApp, are made from the call alone.
  const call = await getCall(admin, { id: callId });
  expect(call).toEqual(before);

  const [batch] = await planExport(admin, {});
  const { Sheets } = read(await buffer(callWorkbook(await exportBatch(admin, batch))));
  const token = (await getTrackingPath(admin, { kind: "call", id: callId })).replace("/track/", "");
  const outlets = [
    leadText(call),
    utils.sheet_to_csv(Sheets["Call Details"]),
    await myJobs(ravi, {}),
    await trackProgress(GUEST, { token }),
    await api(admin, `GET calldetails/get/${callId}`),
  ].map((outlet) => JSON.stringify(outlet));
  for (const text of outlets) {
    expect(text).toContain(call.callNumber);
    expect(text).not.toContain("Haggles");
  }
  expect(JSON.stringify(await run(sql`select * from outbox`))).not.toContain("Haggles");
  expect((await api(ravi, `GET v1/calls/${callId}/notes`)).status).toBe(403);
});

test("notes rest while their call is in the bin, and are erased with it", async () => {
  const note = await write(admin, "Ring back", priya);
  await deleteCall(admin, { id: callId });
  expect(await waiting()).toEqual([0, 0, 0]);
  expect(await listNotes(admin, { callId })).toHaveLength(1);
  for (const attempt of [
    () => listNotes(priya, { callId }),
    () => write(admin, "More"),
    () => markNoteDone(priya, note),
  ])
    expect((await refusalOf(attempt())).kind).toBe("notFound");

  await restoreCall(admin, { id: callId });
  expect(await waiting()).toEqual([0, 1, 0]);
  await deleteCall(admin, { id: callId });
  await eraseCall(admin, { id: callId });
  expect(await run(sql`select from notes`)).toEqual([]);
});

test("a note keeps its names when people leave, and says that nobody will read it", async () => {
  await write(priya, "One", rakesh);
  await write(rakesh, "Two", priya);
  await run(sql`update team_leaders set active = false where id = ${priya.id}`);
  await deleteUser(admin, rakesh);
  expect(await listNotes(admin, { callId })).toMatchObject([
    { byName: "Priya", toName: "Rakesh", state: "unreachable" },
    { byName: "Rakesh", toName: "Priya", state: "unreachable" },
  ]);
  expect(await listColleagues(admin, {})).toEqual([{ role: "admin", id: admin.id, name: "Meera" }]);
  for (const gone of [priya, rakesh])
    expect((await refusalOf(write(admin, "Three", gone))).fields).toHaveProperty("to");
});

test("an import's undo keeps a new call that has a note, and still puts old values back", async () => {
  const noteOn = async (number) => {
    const [{ id }] = await run(sql`select id from calls where call_number = ${number}`);
    return addNote(priya, { callId: id, body: "Rang them" });
  };
  await importFile(admin, csvOf({ "Call Number": "OLD", Route: "North" }));
  const rows = ["OLD", "NOTED", "WITHDRAWN"].map((number) => ({ "Call Number": number, Route: "South" }));
  const { id } = await importFile(admin, { ...csvOf(...rows), update: true });
  await noteOn("OLD");
  await noteOn("NOTED");
  await withdrawNote(priya, await noteOn("WITHDRAWN"));

  const report = {
    counts: { removed: 1, restored: 1, kept: 1 },
    kept: [{ callNumber: "NOTED", reason: "noted", by: "Priya" }],
  };
  expect(await previewUndo(admin, { id })).toMatchObject(report);
  expect(await undoImport(admin, { id })).toMatchObject(report);
  expect((await storedCalls()).slice(1)).toMatchObject([
    { call_number: "OLD", route: "North" },
    { call_number: "NOTED" },
  ]);
});

test("the API records a note once for its key, and names what is wrong with a bad one", async () => {
  const line = `POST v1/calls/${callId}/notes`;
  const { role, id } = (await api(priya, "GET v1/colleagues")).body.data[0];
  const note = { key: "n-1", body: "May I waive it?", to: { role, id } };
  const replies = await Promise.all([api(priya, line, note), api(priya, line, note)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 201]);
  const { data } = replies[0].body;
  expect(data).toMatchObject({ by: "Priya", to: "Meera", state: "waiting" });
  expect((await api(rakesh, `GET v1/calls/${callId}/notes`)).body.data).toEqual([data]);
  expect((await api(admin, "GET v1/notes/waiting")).body.data).toEqual([data]);
  expect((await api(admin, `POST v1/notes/${data.id}/done`)).body.data.state).toBe("done");
  expect((await api(priya, `POST v1/notes/${data.id}/withdraw`)).body.data.body).toBeNull();

  for (const [body, reason] of [
    [" ", /required/],
    ["x".repeat(2001), /2,?000/],
  ]) {
    const reply = await api(priya, line, { key: "n-2", body });
    expect([reply.status, JSON.stringify(reply.body)]).toEqual([400, expect.stringMatching(reason)]);
  }
});
