import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { handIns } from "@/db/schema/settlements";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { saveJob } from "@/lib/field/engineer-jobs/save-job";
import { recordPayment } from "@/lib/money/payments/record-payment";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { handIn, handInLine, holdingsOf, owedOn } from "@/lib/testing/cash";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listDueCalls, listHandIns } from "./engineer-cash";
import { recordHandIns, reverseHandIn } from "./hand-in";
import { summariseCash } from "./summary";

withDatabase();

let admin;
let ravi;
let db;
beforeEach(async () => {
  [admin, ravi, db] = [await anActor("admin"), await anActor("engineer"), await testDb()];
});

async function aCall(values = {}) {
  return (
    await createCall(admin, {
      values: await callValues({ engineerId: ravi.id, collected: "500", ...values }),
    })
  ).id;
}

async function stored(id) {
  const [call] = await db.select().from(calls).where(eq(calls.id, id));
  return { ...call, outstanding: (await owedOn(id)).toFixed(2) };
}

const ledger = () => db.select().from(handIns).orderBy(handIns.id);
const lineFor = (...line) => handInLine(admin, ravi.id, ...line);
const pay = (...line) => handIn(admin, ravi.id, ...line);

test("part payments add up, and a reversal puts the amount back without erasing", async () => {
  const id = await aCall();
  await pay(id, "200");
  await pay(id, "100.50", "upi");
  expect(await stored(id)).toMatchObject({ actualReceive: "300.50", outstanding: "199.50" });
  expect((await listCalls(admin, { filter: { mismatched: true } })).total).toBe(1);

  const [first, second] = await ledger();
  expect(first).toMatchObject({ engineerId: ravi.id, day: today(), takenByName: admin.name, method: "cash" });
  await reverseHandIn(admin, { id: second.id });
  expect(await stored(id)).toMatchObject({ actualReceive: "200", outstanding: "300.00" });
  expect((await refusalOf(reverseHandIn(admin, { id: second.id }))).message).toMatch(/already/);
  await reverseHandIn(admin, { id: first.id });
  expect(await stored(id)).toMatchObject({ actualReceive: null, outstanding: "500.00" });
  const { rows } = await listHandIns(admin, { engineerId: ravi.id });
  expect(rows.map((row) => row.state)).toEqual(["reversal", "reversal", "reversed", "reversed"]);
  expect((await refusalOf(reverseHandIn(admin, { id: rows[0].id }))).kind).toBe("invalid");

  const seenBy = async (actor) =>
    (await viewCall(actor, { id })).history.flatMap((entry) => entry.handIn?.amount ?? []);
  expect(await seenBy(admin)).toEqual(["-200.00", "-100.50", "100.50", "200.00"]);
  const leader = await anActor("teamLeader");
  expect(await seenBy(leader)).toEqual([]);
  expect((await viewCall(leader, { id })).call).not.toHaveProperty("held");
});

test.each([
  ["HC1234", "500.00", "HC1234", "400.00"],
  ["482913", "500.00", "482913", "400.00"],
  ["Rs. 300", "200.00", "400", "100.00"],
])(
  "Actual Receive %s, before and after ₹100 is handed in",
  async (typed, before, actualReceive, outstanding) => {
    const id = await aCall({ actualReceive: typed });
    expect((await stored(id)).outstanding).toBe(before);
    await pay(id, "100");
    expect(await stored(id)).toMatchObject({ actualReceive, outstanding });
  },
);

test("a doubled, stale or wrong confirmation changes nothing", async () => {
  const [one, two] = [await aCall(), await aCall()];
  const lines = [await lineFor(one, "100"), await lineFor(two, "100")];
  const attempts = await Promise.allSettled(
    [lines, lines.toReversed(), lines, lines].map((each) =>
      recordHandIns(admin, { engineerId: ravi.id, lines: each }),
    ),
  );
  expect(attempts.flatMap(({ reason }) => (reason ? reason.problem?.kind : []))).toEqual(
    Array(3).fill("conflict"),
  );
  for (const { id } of await ledger()) await reverseHandIn(admin, { id });

  const good = await lineFor(one, "100");
  const refused = async (line) =>
    (await refusalOf(recordHandIns(admin, { engineerId: ravi.id, lines: [good, line] }))).message;
  expect(await refused(lines[1])).toMatch(/has changed/);
  expect(await refused(await lineFor(two, "500.01"))).toMatch(/Only ₹500.00 is due/);
  expect(await refused(await lineFor(two, "0"))).toMatch(/more than ₹0/);
  expect(await refused(good)).toMatch(/twice/);
  expect(await ledger()).toHaveLength(4);
});

test("after a hand-in only an admin changes the amount, and the debt stays with the collector", async () => {
  const id = await aCall();
  await pay(id, "200");
  const change = { id, changes: { collected: "200" } };
  expect((await refusalOf(updateCall(await anActor("teamLeader"), change))).message).toMatch(/only an admin/);
  expect((await refusalOf(saveJob(ravi, change))).kind).toBe("forbidden");
  expect((await myJobs(ravi, {})).jobs[0].amountLocked).toBe(true);

  await updateCall(admin, { id, changes: { engineerId: (await anActor("engineer")).id, collected: null } });
  expect(await holdingsOf(admin, ravi)).toEqual([[-200, 0]]);
  await updateCall(admin, { id, changes: { collected: "450" } });
  expect(await holdingsOf(admin, ravi)).toEqual([[250, 0]]);
});

test("a short payment cannot be typed away, though a closure code can be typed", async () => {
  const id = await aCall();
  await pay(id, "300");
  const type = (actualReceive) => updateCall(admin, { id, changes: { actualReceive } });
  for (const hiding of ["500", null])
    expect((await refusalOf(type(hiding))).fields).toHaveProperty("actualReceive");
  expect(await type("HC-12")).toMatchObject({ actualReceive: "HC-12", held: { amount: "200.00" } });
});

test("cash settled without an engineer does not move to one assigned later", async () => {
  const id = await aCall({ engineerId: null });
  await handIn(admin, null, id, "300");
  await updateCall(admin, { id, changes: { engineerId: ravi.id } });
  expect(await holdingsOf(admin, null, ravi)).toEqual([
    [200, 0],
    [0, 0],
  ]);
});

test("an updating import does not wipe an amount typed when the call was added", async () => {
  const values = await callValues({ callNumber: "A-1", engineerId: ravi.id, collected: "500" });
  const { id } = await createCall(admin, { values });
  await importFile(admin, { ...csvOf({ Collected: "0", Route: "North" }), update: true });
  expect(await stored(id)).toMatchObject({ route: "North", collected: "500.00", outstanding: "500.00" });
});

test("neither an import, its undo nor erasing loses a hand-in", async () => {
  const imported = await importFile(admin, csvOf({ Collected: "500" }));
  const [{ id }] = await db.select().from(calls);
  await handIn(admin, null, id, "200");
  expect((await undoImport(admin, { id: imported.id })).counts).toMatchObject({ removed: 0, kept: 1 });
  await importFile(admin, { ...csvOf({ Collected: "200", Route: "North" }), update: true });
  expect(await stored(id)).toMatchObject({ route: "North", collected: "500.00", outstanding: "300.00" });
  await deleteCall(admin, { id });
  expect((await refusalOf(eraseCall(admin, { id }))).message).toMatch(/cannot be erased/);
  expect(await ledger()).toHaveLength(1);
});

test("cash that was handed in stays in the day's takings when its call goes to the bin", async () => {
  const id = await aCall();
  await pay(id, "500");
  await deleteCall(admin, { id });
  expect((await summariseCash(admin, { from: today(), to: today() })).takenIn.cash).toBe("500.00");
});

test("a hand-in's reversal that is sent again is already recorded", async () => {
  await pay(await aCall(), "200");
  const [{ id }] = await ledger();
  expect((await reverseHandIn.once(admin, { id }, "key")).repeated).toBe(false);
  expect(await reverseHandIn.once(admin, { id }, "key")).toMatchObject({ repeated: true, differs: false });
  expect(await ledger()).toHaveLength(2);
});

test("a payment to confirm does not pass for a part hand-in, and a typed amount shows beside the hand-ins", async () => {
  const callId = await aCall();
  await recordPayment(admin, { callId, amount: "1000", method: "upi", engineerId: ravi.id });
  const due = async () => (await listDueCalls(admin, { engineerId: ravi.id })).calls;
  expect(await due()).toMatchObject([{ outstanding: "500.00", collected: "500.00" }]);

  await aCall({ actualReceive: "300", contactNumber: "9000000077" });
  expect(await summariseCash(admin, { from: today(), to: today() })).toMatchObject({
    takenIn: { cash: "0.00" },
    typedIn: "300.00",
  });
});
