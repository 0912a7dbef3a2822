import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { updateCall } from "@/lib/service/calls/update-call";
import { resetDatabase, testDb, withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf, sampleFile } from "@/lib/testing/import-files";
import { confirmFile, previewFile } from "@/lib/testing/previews";
import { anActor, refusalOf } from "@/lib/testing/records";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { exportPage } from "@/lib/transfer/exports/export-calls";
import { undoImport } from "./history/undo-import";
import { importFile } from "./import-file";
import { correctSource, listSources } from "./sources/manage";

withDatabase();

let admin, raju;
async function hire() {
  admin = await anActor("admin");
  raju = await anActor("engineer", { name: "Raju" });
}
beforeEach(hire);

const UPDATE = { mode: { update: true } };

/** Each row is its Actual Receive, what was collected, and any other cells. */
const fileOf = (heading, rows, first = 1) =>
  csvOf(
    ...rows.map(([actual, Collected, more], at) => ({
      ...{ "Call Number": `A-${first + at}`, Status: "Closed", Engineer: "Raju" },
      ...{ [heading]: actual, Collected, ...more },
    })),
  );

const accounts = async () =>
  queryRows(
    await testDb(),
    sql`select actual_receive as text, actual_kind as kind, actual_amount::float8 as amount, mismatched,
      (select coalesce(sum(holds), 0)::float8 from balances where call_id = calls.id) as debt from calls order by id`,
  );
const debts = async () => (await accounts()).map(({ debt }) => debt);
const remembered = async () => (await listSources(admin, {}))[0].choices.actualHolds;

test.each([
  ["Closure Code", "4821/5500", "code"],
  ["Closer Code", "482/5500", "code"],
  ["Happy Code", "4821/5500 500/500", "code"],
  ["OTP", "0042/500", "code"],
  ["Closer Code", "500/500 850/850 300/400", "amount"],
  ["Actual Received", "4800/5500", "amount"],
  ["Actual Receive", "500/500 850/850 4821/500", "either"],
  ["Actual Receive", "4821/500 9917/", "code"],
  ["closerCode", "300/500", "amount"],
  ["closerCode", "4821/5500 7730/900", "code"],
  ["Closure Code", "OK-1/500 0/500", undefined],
])("%s with %s is guessed to be %s", async (heading, cells, holds) => {
  const rows = cells.split(" ").map((pair) => pair.split("/"));
  const choices = { matches: { [`0:${heading.toLowerCase()}`]: "actualReceive" } };
  const { preview } = await previewFile(admin, fileOf(heading, rows), { choices });
  expect(preview.actualReceive).toEqual(holds ? { heading, holds } : null);
});

test("a source's codes cut no debt, by screen or script, until it is corrected", async () => {
  const next = (number) => fileOf("Closure Code", [["4821", "5500"]], number);
  await importFile(admin, next(1));
  expect(await remembered()).toBeUndefined();
  expect((await confirmFile(admin, next(2))).closedCash.amount).toBe("5500.00");
  await importFile(admin, next(3));
  expect((await importFile(admin, { ...next(4), actualHolds: "amount" })).closedCash.amount).toBe("679.00");
  expect(await remembered()).toBe("code");
  const [{ id }] = await listSources(admin, {});
  await correctSource(admin, { id, options: { actualHolds: "amount" } });
  await confirmFile(admin, next(5));
  expect(await debts()).toEqual([679, 5500, 5500, 679, 679]);

  const other = await previewFile(admin, fileOf("Closer Code", [["4821", "5500"]], 6));
  expect(other.preview).toMatchObject({ source: "calls", actualReceive: { holds: "code" } });
});

test.each([
  ["calls-clean.csv", false],
  ["calls-clean.csv", true],
  ["calls-portal-dump.csv", true],
])("%s has one mismatched amount by screen, settled or not", async (name, settled) => {
  expect((await confirmFile(admin, sampleFile(name), { settled })).actualReceive.holds).toBe("amount");
  expect((await accounts()).filter(({ mismatched }) => mismatched)).toMatchObject([{ amount: 12000 }]);
});

test("an update relabels only the text that it changes, and its undo puts back the kind and the debt", async () => {
  const dump = (rows, actualHolds) =>
    confirmFile(admin, fileOf("Actual Receive", rows), { ...UPDATE, actualHolds });
  await dump(
    [
      ["300", "500"],
      ["200", "500"],
      ["", "500"],
    ],
    "amount",
  );
  const first = await accounts();
  const asCodes = await dump(
    [
      ["411", "600"],
      ["200", "500", { Route: "North" }],
      ["412", "500"],
    ],
    "code",
  );
  const second = await accounts();
  expect(second).toMatchObject([
    { text: "411", kind: "code", amount: null, debt: 600, mismatched: false },
    first[1],
    { text: "412", kind: "code", debt: 500 },
  ]);
  const asAmounts = await dump(
    [
      ["600", "600"],
      ["250", "500"],
      ["OK", "500"],
    ],
    "amount",
  );
  expect(await accounts()).toMatchObject([{ debt: 0 }, { debt: 250 }, { kind: "code", debt: 500 }]);
  await undoImport(admin, asAmounts);
  expect(await accounts()).toEqual(second);
  await undoImport(admin, asCodes);
  expect(await accounts()).toEqual(first);
  expect(await debts()).toEqual([200, 300, 500]);
});

test("without the cash duty every number is a code, and the source keeps its answer", async () => {
  const leader = await anActor("teamLeader", { duties: ["imports"] });
  const next = (number, kind = "") =>
    fileOf("Actual Receive", [["500", "500", { "Actual Receive Is": kind }]], number);
  await confirmFile(admin, next(1));
  await confirmFile(leader, next(2));
  await importFile(leader, next(3, "Amount"));
  await confirmFile({ ...leader, duties: ["imports", "cash"] }, next(4));
  expect(await debts()).toEqual([0, 500, 500, 0]);
  expect(await remembered()).toBe("amount");
  const [{ id }] = await listSources(admin, {});
  for (const tryIt of [
    () => confirmFile(leader, next(5), { actualHolds: "amount" }),
    () => correctSource(leader, { id, options: { actualHolds: "code" } }),
  ]) {
    expect(await refusalOf(tryIt())).toMatchObject({
      kind: "forbidden",
      message: expect.stringContaining("cash duty"),
    });
  }
});

test("without the cash duty a source's code closes a known call", async () => {
  const leader = await anActor("teamLeader", { duties: ["imports"] });
  await confirmFile(
    admin,
    fileOf("Closure Code", [
      ["7730", "900"],
      ["", "5500", { Status: "Open" }],
    ]),
  );
  await confirmFile(leader, fileOf("Closure Code", [["4821", "5500"]], 2), UPDATE);
  expect(await storedCall("A-2")).toMatchObject({ closed: true, actualReceive: "4821" });
  expect(await debts()).toEqual([900, 5500]);
});

test("an export brings each number back as what it was", async () => {
  const add = (first, actualHolds, ...rows) =>
    importFile(admin, { ...fileOf("Actual Receive", rows, first), actualHolds });
  await add(1, "code", ["4821", "5500"]);
  await add(2, "amount", ["600", "500"], ["300", "500"]);
  await add(4, "either", ["4821", "500"], ["900", "500"], ["", "500"]);
  await updateCall(admin, { id: (await storedCall("A-5")).id, changes: { collected: "900" } });
  const standing = async () => (await accounts()).map(({ kind: _, ...account }) => account);
  const before = await standing();
  expect(await debts()).toEqual([5500, -100, 200, 500, 900, 500]);
  const bytes = await buffer(callWorkbook((await exportPage(admin, {})).sheetRows));
  await resetDatabase();
  await hire();
  const report = await confirmFile(admin, { name: "export.xlsx", bytes });
  expect(report).toMatchObject({ actualReceive: null, ignoredColumns: [], warnings: [] });
  expect(await standing()).toEqual(before);
});

test("a kind that is neither is named in a warning", async () => {
  const { warnings } = await importFile(
    admin,
    fileOf("Actual Receive", [["5", "9", { "Actual Receive Is": "cash" }]]),
  );
  expect(warnings).toEqual(['Line 2: Actual Receive Is must be Amount or Code, so "cash" was ignored.']);
});

test("a dump corrects a sum of recorded payments only when that very change is ticked", async () => {
  const dump = (Collected, answers = {}) =>
    confirmFile(admin, csvOf({ Engineer: "Raju", Collected }), { ...UPDATE, ...answers });
  await dump("");
  const { id: callId } = await storedCall("A-1");
  await recordPayment(raju, { callId, amount: "500", method: "cash" });
  const held = [{ field: "collected", held: "edited", reason: "payments" }];
  expect((await dump("450")).changes).toMatchObject(held);
  expect((await dump("450", { mode: { update: true, overwrite: true } })).changes).toMatchObject(held);
  expect(await debts()).toEqual([500]);
  await dump("450", { accepted: [{ line: 2, field: "collected" }] });
  expect((await dump("400")).changes).toMatchObject(held);
  expect(await debts()).toEqual([450]);
});
