import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { read, utils, write } from "xlsx";
import { queryRows } from "@/db/connection";
import { saveJob } from "@/lib/field/engineer-jobs/save-job";
import { SYSTEM } from "@/lib/platform/access/actor";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf, storedCalls } from "@/lib/testing/import-files";
import { holdOpen, untilWaiting } from "@/lib/testing/locks";
import { confirmFile } from "@/lib/testing/previews";
import { anActor } from "@/lib/testing/records";
import { importFile } from "../import-file";
import { templateCsv } from "../template";

withDatabase();

const select = async (text) => queryRows(await testDb(), sql.raw(text));
const update = (...rows) => importFile(SYSTEM, { ...csvOf(...rows), update: true });

const confirm = (file, answers = {}) => confirmFile(SYSTEM, file, { guess: undefined, ...answers });

describe("update mode", () => {
  test("a dump's account of the work fills Work Done, but never replaces the engineer's", async () => {
    const engineer = await anActor("engineer");
    await update({ "Action Taken": "Visited", Engineer: engineer.name }, { "Call Number": "A-2" });
    const [{ id }] = await select("select id from calls where work_done = 'Visited'");
    await saveJob(engineer, {
      id,
      changes: { workDone: "Brazed the leak" },
      loaded: { workDone: "Visited" },
    });

    const said = { "Engineer Remarks": "Closed by portal" };
    const { changes } = await update(said, { "Call Number": "A-2", ...said });
    expect(changes).toContainEqual(expect.objectContaining({ field: "workDone", reason: "typed" }));
    expect(await storedCalls()).toMatchObject([
      { work_done: "Brazed the leak", remarks: null },
      { work_done: "Closed by portal", remarks: null },
    ]);
  });

  test("known numbers take the file's non-empty values, with history, once", async () => {
    await update({ Route: "North", Remarks: "Noisy", TAT: "3" }, { "Call Number": "A-2" });
    const rows = [
      { Route: "", Remarks: "Leaks", Status: "At Workshop", Collected: "500", Engineer: "Nobody" },
      { "Call Number": "A-2" },
    ];
    const dry = await importFile(SYSTEM, { ...csvOf(...rows), update: true, dryRun: true });
    expect(dry.changes).toMatchObject([
      { field: "collected", from: null, to: "500.00" },
      { field: "jobStatusId", from: "Open", to: "At Workshop" },
      { field: "remarks", from: "Noisy", to: "Leaks" },
    ]);
    expect((await storedCalls())[0].remarks).toBe("Noisy");

    const { id, counts, warnings } = await update(...rows);
    expect(counts).toMatchObject({ read: 2, created: 0, updated: 1, duplicates: 1 });
    expect(warnings.join()).toContain('"Nobody"');
    const [first, second] = await storedCalls();
    expect(first).toMatchObject({
      route: "North",
      remarks: "Leaks",
      tat: 3,
      job_status: "At Workshop",
      collected: 500,
    });
    expect(second.version).toBe(1);
    const [history] = await select("select * from call_history where action = 'updated'");
    expect(history).toMatchObject({ source: "import", import_id: id });
    expect(await select(`select * from imports where id = ${id}`)).toMatchObject([
      {
        updated_call_ids: [history.call_id],
        matched_call_ids: [expect.any(Number)],
        created_master_ids: { jobStatus: [expect.any(Number)] },
      },
    ]);
    expect((await update(...rows)).counts.updated).toBe(0);
  });

  test("a lagging file reopens a call or replaces an edit only when told to", async () => {
    await update({ Status: "Closed", Route: "North" });
    await select("update calls set route = 'Typed by staff'");
    const lagging = csvOf({ Status: "Allotted", Route: "South" });
    const held = await confirm(lagging, { mode: { update: true } });
    expect(held.changeCounts).toEqual({ made: 0, closed: 1, edited: 1 });
    expect(held.createdMasters.jobStatus).toEqual([]);
    await confirm(lagging, { mode: { update: true, reopen: true } });
    expect(await storedCalls()).toMatchObject([
      { closed: false, job_status: "Allotted", route: "Typed by staff" },
    ]);
    await confirm(lagging, { mode: { update: true, overwrite: true } });
    expect(await storedCalls()).toMatchObject([{ route: "South" }]);
  });

  test("filled-in values reach new rows only, and a call in the bin is left alone", async () => {
    await update({}, { "Call Number": "A-2" });
    await select("update calls set deleted_at = now() where call_number = 'A-2'");
    const file = csvOf(
      ...["A-1", "A-2", "A-3"].map((number) => ({ "Call Number": number, Warranty: "", Route: "East" })),
    );
    await confirm(file, { mode: { update: true }, choices: { fillIns: { warrantyId: "In Warranty" } } });
    expect(await storedCalls()).toMatchObject([
      { warranty: "AMC", route: "East" },
      { warranty: "AMC", route: null },
      { warranty: "In Warranty", route: "East" },
    ]);
  });
});

describe.runIf(onPostgres)("an update beside saves", () => {
  const rows = (changes) => ["A", "B", "C"].map((number) => ({ "Call Number": number, ...changes[number] }));

  test("neither waits for nor locks a call that it leaves as it is", async () => {
    await update(...rows({}));
    const releaseA = await holdOpen("select from calls where call_number = 'A' for update");
    const releaseC = await holdOpen("select from calls where call_number = 'C' for update");
    const importing = update(...rows({ C: { Route: "East" } }));
    await untilWaiting();
    expect(await select("select call_number from calls for update skip locked")).toEqual([
      { call_number: "B" },
    ]);
    await releaseC();
    expect((await importing).counts).toMatchObject({ updated: 1, duplicates: 2 });
    await releaseA();
  });

  test("sees an edit and a deletion that were saved while it waited", async () => {
    await update(...rows({}));
    const release = await holdOpen(`update calls set route = 'Typed by staff' where call_number = 'A';
      update calls set deleted_at = now() where call_number = 'B'`);
    const change = { Route: "East", Remarks: "Leaks" };
    const importing = update(...rows({ A: change, B: change, C: change }));
    await untilWaiting();
    await release();
    expect(await importing).toMatchObject({ counts: { updated: 2 }, changeCounts: { made: 3, edited: 1 } });
    expect(await storedCalls()).toMatchObject([
      { route: "Typed by staff", remarks: "Leaks" },
      { route: null, remarks: null },
      { route: "East", remarks: "Leaks" },
    ]);
  });
});

test("a new status takes the outcome chosen for it, whatever its name suggests", async () => {
  const closes = [
    { name: "Customer Refused", outcome: "cancelled" },
    { name: "Cancel and Replace", outcome: "finished" },
  ];
  await confirm(
    csvOf({ Status: "customer  refused" }, { "Call Number": "A-2", Status: "Cancel and Replace" }),
    { closes },
  );
  expect(
    await select("select outcome from calls join job_statuses s on s.id = job_status_id order by calls.id"),
  ).toEqual(closes.map(({ outcome }) => ({ outcome })));
});

test("a new status closes its calls as answered", async () => {
  const closes = [
    { name: "Done", closes: true },
    { name: "Completed", closes: false },
  ];
  await confirm(csvOf({ Status: "Done" }, { "Call Number": "A-2", Status: "Completed" }), { closes });
  expect(await storedCalls()).toMatchObject([{ closed: true }, { closed: false }]);
});

test("choices are remembered by the headings in any order, but a proven date order wins", async () => {
  const choices = {
    matches: { "0:raised": "callDate", "0:party": "customerName", "0:cell": "contactNumber" },
    fillIns: {
      brandId: "LG",
      productId: "TV",
      warrantyId: "AMC",
      serviceTypeId: "Demo",
      jobStatusId: "Open",
    },
    dateOrder: "monthFirst",
  };
  const first = fileOf("Daily report\nRaised,Party,Cell\n03/04/2025,Asha,9000000001");
  await expect(importFile(SYSTEM, first)).rejects.toThrow("line 2 have no column for: Call Date");
  await confirm(first, { choices });
  await importFile(SYSTEM, fileOf("CELL,Raised,Party\n9000000002,03/05/2025,Ravi"));
  await importFile(SYSTEM, fileOf("Raised,Party,Cell\n25/03/2025,Mina,9000000003"));
  expect(await storedCalls()).toMatchObject(
    ["04", "05", "25"].map((date) => ({ call_date: `2025-03-${date}`, brand: "LG" })),
  );
});

describe("the file of rejected rows", () => {
  test("holds them all as text, and once corrected is read in its source's date order", async () => {
    const bad = Array.from({ length: 1001 }, (_, n) => ({
      "Call Number": `B-${n}`,
      "Call Date": "03/04/2025",
      Mobile: "1",
      "Customer Name": "=1+1",
    }));
    const report = await confirm(csvOf({ "Call Date": "03/25/2025" }, ...bad));
    const book = read(report.rejectedBytes());
    const sheet = book.Sheets["Rejected rows"];
    expect(utils.sheet_to_json(sheet)).toHaveLength(1001);
    expect(sheet.D2).toMatchObject({ t: "s", v: "=1+1" });
    expect(sheet.J1002.v).toMatch(/^Mobile: /);

    sheet.E2 = { t: "s", v: "9000000002" };
    const again = await confirm(fileOf(write(book, { type: "buffer" }), "fixed.xlsx"));
    expect(again).toMatchObject({ counts: { created: 1, rejected: 1000 }, ignoredColumns: [] });
    expect((await storedCalls())[1]).toMatchObject({ call_date: "2025-03-04", customer_name: "=1+1" });
    expect(read(again.rejectedBytes()).Sheets["Rejected rows"]["!ref"]).toBe("A1:J1001");
  });

  test("a row whose cells slipped is rejected again until it is put right", async () => {
    const text = Buffer.from(csvOf({ Address: "12 Park Road", Route: "North" }).bytes).toString();
    const report = await confirm(fileOf(text.replace("12 Park", "12, Park")));
    const again = await confirm(fileOf(report.rejectedBytes(), "same.xlsx"));
    expect(again.rejected).toMatchObject([{ column: "Whole row" }]);
  });
});

test("every heading of the template is matched", async () => {
  expect(await importFile(SYSTEM, fileOf(templateCsv()))).toMatchObject({ ignoredColumns: [], warnings: [] });
});
