import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { handIns } from "@/db/schema/settlements";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listDueCalls, listHandIns } from "./engineer-cash";
import { recordHandIns } from "./hand-in";
import { settleEarlier } from "./settle-earlier";
import { summariseCash } from "./summary";

withDatabase();

const MARCH = { from: "2025-03-01", to: "2025-03-31" };

let admin;
let ravi;
let db;
beforeEach(async () => {
  [admin, ravi, db] = [await anActor("admin"), await anActor("engineer"), await testDb()];
});

const stored = () => db.select().from(calls).orderBy(calls.id);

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

async function pay(callId, amount) {
  const { stamp } = (await listDueCalls(admin, { engineerId: ravi.id })).calls.find(
    ({ id }) => id === callId,
  );
  await recordHandIns(admin, { lines: [{ callId, amount, method: "cash", stamp }] });
}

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
