import { beforeEach, describe, expect, test } from "vitest";
import { createMaster } from "@/lib/directory/masters/create-master";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { listPayments } from "@/lib/money/payments/list-payments";
import { listDueCalls } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { createCall } from "@/lib/service/calls/create-call";
import { dispatchCalls } from "@/lib/service/calls/dispatch";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { confirmFile, previewFile } from "@/lib/testing/previews";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { undoImport } from "../history/undo-import";

withDatabase();

let admin;
let raju;
beforeEach(async () => {
  admin = await anActor("admin");
  raju = await anActor("engineer", { name: "Raju" });
});

const ROW = { Address: "1 Old Road", Route: "North", "GD Date": "", Collected: "" };
const CLOSING = { Status: "Repair Completed", "GD Date": "2026-03-04", Collected: "450" };
const fileOf = (rows) => csvOf(...[rows].flat().map((row) => ({ ...ROW, ...row })));
const updating = (answers = {}) => ({ ...answers, mode: { update: true, ...answers.mode } });
const dump = (rows, answers = {}) => confirmFile(admin, fileOf(rows), updating(answers));
const edit = async (changes, number = "A-1") =>
  updateCall(admin, { id: (await storedCall(number)).id, changes });
const dispatch = async (changes) => dispatchCalls(admin, { selection: [await storedCall("A-1")], changes });
const statusId = (name) => masterId("jobStatus", name);
const held = ({ changes }) =>
  Object.fromEntries(changes.filter((one) => one.held).map((one) => [one.field, one.reason]));
const call = async () => (await storedCalls())[0];

describe("a field", () => {
  test("keeps a correction in silence until the portal itself changes it", async () => {
    await dump({});
    await edit({ address: "1 Old Road, near the temple" });
    expect((await dump({ Route: "South" })).changes).toMatchObject([{ field: "route", held: null }]);
    const moved = { Route: "South", Address: "2 New Road" };
    expect((await dump(moved)).changes).toMatchObject([
      { field: "address", reason: "typed", repeated: false },
    ]);
    expect((await dump(moved)).changes).toMatchObject([{ field: "address", held: "edited", repeated: true }]);
    expect(await call()).toMatchObject({ address: "1 Old Road, near the temple", route: "South" });
  });

  test("that was typed when logging the call is held back, but not one left empty or to its default", async () => {
    const values = await callValues({ callNumber: "A-1", contactNumber: "9000000001", address: "Typed" });
    await updateMaster(admin, { kind: "brand", id: values.brandId, dueHours: 24 });
    await createCall(admin, { values: { ...values, warrantyId: await masterId("warranty", "AMC") } });
    expect(held(await dump({ ...CLOSING, "SLA Due": "2026-03-05 10:00" }))).toEqual({
      address: "typed",
      serviceTypeId: "typed",
    });
    expect(await call()).toMatchObject({
      address: "Typed",
      route: "North",
      job_status: "Closed",
      collected: 450,
    });
  });

  test("follows the portal after a merge, and after staff accepted the portal's value", async () => {
    await dump({});
    const [id, intoId] = [
      await masterId("product", "Split AC"),
      await masterId("product", "Air Conditioner"),
    ];
    await mergeMaster(admin, { kind: "product", id, intoId });
    await edit({ route: "Typed" });
    await dump({ Route: "South" }, { accepted: [{ field: "route" }] });
    await dump({ Product: "Chimney", Route: "West" });
    expect(await call()).toMatchObject({ product: "Chimney", route: "West" });
  });

  test("is staff's again once the import that replaced it is undone", async () => {
    await dump({});
    await edit({ route: "Typed" });
    await undoImport(admin, await dump({ Route: "South" }, { mode: { overwrite: true } }));
    expect(held(await dump({ Route: "South" }))).toEqual({ route: "typed" });
  });

  test("that a later import changed is undone newest first, and no undo is spent before that", async () => {
    const [first, second] = [await dump({}), await dump({ Route: "South" })];
    await expect(undoImport(admin, first)).rejects.toThrow("Undo calls.csv first");
    await undoImport(admin, second);
    expect((await undoImport(admin, first)).counts.removed).toBe(1);
  });

  test("that a skipping import passed over is still news", async () => {
    await dump({});
    await dump({ Route: "South" }, { mode: { update: false } });
    expect((await dump({ Route: "South" })).counts.updated).toBe(1);
  });

  test("is accepted by field, by row or alone, but not over an edit made since the preview", async () => {
    const numbers = ["A-1", "A-2", "A-3", "A-4"];
    const rows = (row) => numbers.map((number) => ({ "Call Number": number, Parts: "Old", ...row }));
    await dump(rows({}));
    for (const number of numbers) await edit({ address: "Ours", route: "Ours", parts: "Ours" }, number);
    const accepted = [{ field: "route" }, { line: 2 }, { line: 3, field: "parts" }];
    const file = fileOf(rows({ Address: "New", Route: "New", Parts: "New" }));
    const { confirm } = await previewFile(admin, file, updating({ accepted }));
    await edit({ route: "Just now" }, "A-4");
    await confirm();
    expect((await storedCalls()).map(({ address, route, parts }) => `${address} ${route} ${parts}`)).toEqual([
      "New New New",
      "Ours New New",
      "Ours New Ours",
      "Ours Just now Ours",
    ]);
  });
});

describe("a status", () => {
  test.each(["Engineer Assigned", "Part Pending"])(
    "%s outlasts open ones, and a closing closes it",
    async (name) => {
      await dump({ Status: "Received" });
      await edit({ engineerId: raju.id, jobStatusId: await statusId(name) });
      expect((await dump({ Status: "Repair Accepted" })).changes).toEqual([]);
      expect(held(await dump({ Status: "At Workshop" }, { mode: { overwrite: true } }))).toEqual({
        jobStatusId: "ahead",
      });
      await dump(CLOSING);
      expect(await call()).toMatchObject({
        job_status: "Closed",
        gd_date: "2026-03-04",
        collected: 450,
        tat: 3,
      });
      const { portal } = await viewCall(admin, await storedCall("A-1"));
      expect(portal).toMatchObject({ status: "Repair Completed", source: "calls" });
    },
  );

  test("that dispatch moved is no edit, but one chosen on the call is", async () => {
    await dump([{}, { "Call Number": "A-2" }]);
    const { id } = await createMaster(admin, { kind: "jobStatus", name: "Customer Away" });
    await dispatch({ jobStatusId: id });
    await edit({ jobStatusId: id }, "A-2");
    const report = await dump([CLOSING, { ...CLOSING, "Call Number": "A-2" }]);
    expect(held(report)).toEqual({ jobStatusId: "typed", gdDate: "closing", collected: "closing" });
    expect(await storedCalls()).toMatchObject([
      { closed: true },
      { closed: false, gd_date: null, collected: null },
    ]);
  });

  test("does not close over a typed amount, unless it is accepted, and never over cash handed in", async () => {
    await dump({});
    await edit({ engineerId: raju.id, collected: "500" });
    expect(held(await dump(CLOSING))).toEqual({
      jobStatusId: "closing",
      gdDate: "closing",
      collected: "typed",
    });
    expect((await dump(CLOSING, { accepted: [{ field: "gdDate" }] })).counts.updated).toBe(0);
    const [{ id: callId, stamp }] = (await listDueCalls(admin, { engineerId: raju.id })).calls;
    await recordHandIns(admin, {
      engineerId: raju.id,
      lines: [{ callId, stamp, amount: "500", method: "cash" }],
    });
    expect(held(await dump(CLOSING, { accepted: [{ line: 2 }] }))).toEqual({ collected: "handedIn" });
    expect(await call()).toMatchObject({ closed: true, gd_date: "2026-03-04", collected: 500 });
  });

  test("that staff reopened stays open and listed, whatever the portal calls its closing", async () => {
    await dump(CLOSING);
    await edit({ jobStatusId: await statusId("Open") });
    expect(held(await dump({ ...CLOSING, Status: "Closed" }))).toMatchObject({ jobStatusId: "reopened" });
    await dump(CLOSING, { accepted: [{ field: "jobStatusId" }] });
    expect(await call()).toMatchObject({ closed: true, gd_date: "2026-03-04" });
  });

  test("that the portal still shows open is listed for a finished call, and not for a cancelled one", async () => {
    const rows = [{ Status: "Received" }, { "Call Number": "A-2" }];
    await dump(rows);
    await edit({ jobStatusId: await statusId("Closed"), gdDate: "2026-03-02" });
    await edit({ jobStatusId: await statusId("Cancelled") }, "A-2");
    const report = await dump(rows);
    expect(report.changes).toEqual([]);
    expect(report.stillOpen).toEqual({
      total: 1,
      rows: [
        {
          line: 2,
          callNumber: "A-1",
          customerName: "Asha Banerjee",
          gdDate: "2026-03-02",
          portalStatus: "Received",
        },
      ],
    });
  });
});

describe("a doubtful row", () => {
  test("from an older dump takes nothing from a closed call", async () => {
    const old = { Collected: "0", Warranty: "Out of Warranty" };
    await dump(old);
    await dump({ ...CLOSING, Warranty: "In Warranty" });
    expect(held(await dump(old))).toEqual({
      jobStatusId: "reopens",
      collected: "wipesCash",
      warrantyId: "behind",
    });
  });

  test("from a file that ends before the last one's calls is warned of", async () => {
    await dump([{ Route: "New" }, { "Call Number": "A-2", "Call Date": "2026-03-02" }]);
    expect((await dump({})).warnings).toEqual([
      "This may be an older file: its calls end on 01/03/2026, and calls.csv had calls of 02/03/2026. Check its changes.",
    ]);
  });

  test("that reuses a number does not replace another customer's call", async () => {
    await dump({});
    const other = { "Customer Name": "Ravi", Mobile: "9000000002", "Call Date": "2026-03-20", Route: "East" };
    expect(Object.values(held(await dump(other)))).toEqual(Array(4).fill("stranger"));
  });

  test("does not swap a known call's day and month", async () => {
    await dump({ "Call Date": "03/02/2026" });
    const rows = [{ "Call Date": "03/02/2026" }, { "Call Number": "A-2", "Call Date": "02/25/2026" }];
    expect(held(await dump(rows))).toEqual({ callDate: "swapped" });
  });

  test("gives a call that staff cancelled none of its closing", async () => {
    await dump({});
    await edit({ jobStatusId: await statusId("Cancelled") });
    expect(held(await dump(CLOSING))).toEqual({
      jobStatusId: "typed",
      gdDate: "closing",
      collected: "closing",
    });
  });

  test("that contradicts an earlier row's status is named", async () => {
    expect((await dump([{}, CLOSING])).warnings).toEqual([
      'Line 3: its call is "Repair Completed" here but "Open" on line 2, which counts.',
    ]);
  });

  test("that wiped cash is undone to the cash's own day", async () => {
    await dump({ ...CLOSING, Engineer: "Raju" });
    await undoImport(admin, await dump({ ...CLOSING, Collected: "0" }, { accepted: [{ line: 2 }] }));
    expect(await listPayments(admin, { callId: (await storedCall("A-1")).id })).toMatchObject({
      payments: [{ amount: "450.00", day: "2026-03-04", engineerId: raju.id }],
    });
  });

  test.each(["01/01/1900", "1970-01-01 05:30", "31/12/9999"])("with %s for a date has none", async (date) => {
    await dump({ "GD Date": date });
    expect(await call()).toMatchObject({ gd_date: null });
  });
});
