import { eq, gt } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { balances } from "@/db/schema/payments";
import { handIns } from "@/db/schema/settlements";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { handIn, owedOn } from "@/lib/testing/cash";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listHandIns } from "./engineer-cash";
import { reverseHandIn } from "./hand-in";
import { noticeImportedCash, previewImportedCash, settleImportedCash } from "./imported-cash";
import { settleEarlier } from "./settle-earlier";
import { listSettlings, reverseSettling } from "./settlings";
import { summariseCash } from "./summary";

withDatabase();

const MARCH = { from: "2025-03-01", to: "2025-03-31" };

let admin;
let ravi;
let db;
beforeEach(async () => {
  [admin, ravi, db] = [await anActor("admin"), await anActor("engineer"), await testDb()];
});

async function stored() {
  const rows = await db.select().from(calls).orderBy(calls.id);
  return Promise.all(
    rows.map(async (call) => ({ ...call, outstanding: (await owedOn(call.id)).toFixed(2) })),
  );
}

/** Finished calls of March with ₹500 each, all Ravi's unless a row says otherwise. */
function importRegister(...rows) {
  const finished = { "Call Date": "01/03/2025", "GD Date": "05/03/2025", "Job Status": "Closed" };
  const numbered = rows.map((row, index) => ({
    ...finished,
    "Call Number": `R-${index}`,
    Engineer: ravi.name,
    Collected: "500",
    ...row,
  }));
  return importFile(admin, csvOf(...numbered));
}

async function importSettled(...rows) {
  const { id, createdIds } = await importRegister(...rows);
  await db.transaction((tx) =>
    settleEarlier(tx, { actor: admin, source: "import", importId: id }, createdIds),
  );
  return id;
}

const pay = (...line) => handIn(admin, ravi.id, ...line);

const KINDS = [
  {},
  { Engineer: "" },
  { "Actual Receive": "HC12" },
  { "Actual Receive": "Rs. 300" },
  { "Actual Receive": "500" },
  { Collected: "" },
];

test("settled cash is owed by nobody, stays on its own day, and is not today's takings", async () => {
  await importSettled(...KINDS);
  expect((await stored()).map((call) => [call.actualReceive, call.outstanding])).toEqual(
    ["500", "500", "HC12", "Rs. 300", "500", null].map((typed) => [typed, "0.00"]),
  );
  expect((await summariseCash(admin, MARCH)).total).toMatchObject({
    collected: "2500.00",
    received: "2500.00",
    outstandingCalls: 0,
  });
  expect(await summariseCash(admin, { from: today(), to: today() })).toMatchObject({
    total: { collected: "0.00", received: "0.00" },
    takenIn: { cash: "0.00", upi: "0.00" },
  });
  expect((await listHandIns(admin, { engineerId: ravi.id })).rows).toEqual([]);
});

test("an undo erases settled calls with their ledger rows", async () => {
  const id = await importSettled(...KINDS);
  expect((await undoImport(admin, { id })).counts).toMatchObject({ removed: 6, kept: 0 });
  expect(await db.$count(handIns)).toBe(0);
});

test("a settled call can be erased, until cash is really handed in on it", async () => {
  await importSettled({}, {});
  const [plain, paid] = await stored();
  await updateCall(admin, { id: paid.id, changes: { collected: "700" } });
  await pay(paid.id, "200");
  for (const { id } of [plain, paid]) await deleteCall(admin, { id });
  await eraseCall(admin, { id: plain.id });
  expect((await refusalOf(eraseCall(admin, { id: paid.id }))).message).toMatch(/cannot be erased/);
  expect(await db.$count(handIns, eq(handIns.callId, paid.id))).toBe(2);
});

const APRIL = { before: "2025-04-01" };
const owed = async () => (await stored()).map((call) => call.outstanding);
const settleShown = async () =>
  settleImportedCash(admin, { ...APRIL, shown: (await previewImportedCash(admin, APRIL)).total });
const updateByImport = (number, row) =>
  importFile(admin, { ...csvOf({ "Call Number": number, "Job Status": "Closed", ...row }), update: true });

test("marking old cash covers what an import brought before the day, and nothing that anyone typed", async () => {
  expect(await noticeImportedCash(admin, {})).toEqual({ owed: false, settled: false });
  const [empty, april] = [{ Collected: "" }, { "GD Date": "01/04/2025" }];
  await importRegister({}, { Engineer: "", "Actual Receive": "300" }, april, {}, empty, {}, {}, empty);
  const [plain, , , corrected, typed, partPaid, binned] = (await stored()).map(({ id }) => id);
  await updateCall(admin, { id: plain, changes: { remarks: "No change to its cash" } });
  for (const id of [corrected, typed]) await updateCall(admin, { id, changes: { collected: "600" } });
  await pay(partPaid, "100");
  await deleteCall(admin, { id: binned });
  await updateByImport("R-7", { "Call Date": "01/03/2025", Collected: "700" });
  await createCall(admin, { values: await callValues({ engineerId: ravi.id, collected: "800" }) });
  await db.update(balances).set({ since: MARCH.to }).where(gt(balances.holds, "500"));

  expect(await noticeImportedCash(admin, {})).toEqual({ owed: true, settled: false });
  expect((await previewImportedCash(admin, APRIL)).engineers).toEqual([
    { engineerId: ravi.id, name: ravi.name, calls: 1, amount: "500.00" },
    { engineerId: null, name: "No engineer", calls: 1, amount: "200.00" },
  ]);
  expect(await settleShown()).toEqual({ calls: 2, amount: "700.00" });
  expect((await owed()).map(Number)).toEqual([0, 0, 500, 600, 600, 400, 500, 700, 800]);
  const { takenIn } = await summariseCash(admin, { from: today(), to: today() });
  expect(takenIn).toEqual({ cash: "100.00", upi: "0.00" });
});

test("a stale, doubled or overtaken confirmation does no harm", async () => {
  await importRegister({}, {});
  const stale = { ...APRIL, shown: (await previewImportedCash(admin, APRIL)).total };
  await importRegister({ "Call Number": "Late" });
  expect((await refusalOf(settleImportedCash(admin, stale))).message).toMatch(/more than you were shown/);

  await pay((await stored())[0].id, "100");
  const twice = await Promise.all([1, 2].map(() => settleImportedCash.once(admin, stale, "key")));
  expect(twice.map(({ data }) => data)).toEqual(Array(2).fill({ calls: 2, amount: "1000.00" }));
  expect((await refusalOf(settleImportedCash(admin, stale))).kind).toBe("conflict");
  expect(await owed()).toEqual(["400.00", "0.00", "0.00"]);
});

test("a settling is reversed by call or whole, after a merge too, and leaves each call as it was", async () => {
  const { id: importId } = await importRegister(...KINDS);
  const cash = async () =>
    (await stored()).map((call) => [call.actualReceive, call.outstanding, call.mismatched]);
  const before = await cash();
  await settleShown();
  const [settling] = await listSettlings(admin, {});
  expect(settling).toMatchObject({ calls: 4, amount: "1700.00", day: today(), byName: admin.name });

  const kept = await anActor("engineer");
  await mergeMaster(admin, { kind: "engineer", id: ravi.id, intoId: kept.id });
  const { rows } = await listHandIns(admin, { engineerId: kept.id, settledEarlier: true });
  await reverseHandIn(admin, { id: rows[0].id });
  expect((await owed()).map(Number)).toEqual([0, 0, 0, 200, 0, 0]);
  for (const _ of [1, 2]) await reverseSettling(admin, { id: settling.id });
  expect(await cash()).toEqual(before);
  expect(await noticeImportedCash(admin, {})).toEqual({ owed: true, settled: false });
  expect(await listHandIns(admin, { engineerId: kept.id })).toMatchObject({
    rows: [],
    hasSettledEarlier: true,
  });

  expect(await settleShown()).toEqual({ calls: 4, amount: "1700.00" });
  expect((await undoImport(admin, { id: importId })).counts).toMatchObject({ removed: 6, kept: 0 });
});

test("an undo does not put an older amount back under cash that was settled since", async () => {
  await importRegister({});
  const update = await updateByImport("R-0", { "Call Date": "01/03/2025", Collected: "600" });
  await settleShown();
  expect((await undoImport(admin, { id: update.id })).counts).toMatchObject({ restored: 0, kept: 1 });
  expect(await owed()).toEqual(["0.00"]);
});
