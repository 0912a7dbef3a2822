import { beforeEach, expect, test } from "vitest";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { getCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { handIn, holdingsOf, owedOn } from "@/lib/testing/cash";
import { withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { importFile } from "@/lib/transfer/imports/import-file";
import { checkPayments } from "./check-payments";
import { listPayments } from "./list-payments";
import { recordPayment } from "./record-payment";
import { reversePayment } from "./reverse-payment";

withDatabase();

let admin;
let leader;
let ravi;
let id;
beforeEach(async () => {
  [admin, leader, ravi] = [await anActor("admin"), await anActor("teamLeader"), await anActor("engineer")];
  id = (await createCall(admin, { values: await callValues({ engineerId: ravi.id, collected: "5500" }) })).id;
});

const type = (actor, actualReceive, actualKind) =>
  updateCall(actor, { id, changes: { actualReceive }, actualKind });
const correct = (collected) => updateCall(admin, { id, changes: { collected } });
const mismatched = async () => (await listCalls(admin, { filter: { mismatched: true } })).calls.length;
const drawer = async () => Number((await readDayBook(admin, { from: today(), to: today() })).total.drawer);

test.each([
  ["teamLeader", "4821", undefined, 5500, 0],
  ["teamLeader", "4821", "amount", 5500, 0],
  ["admin", "4821", "code", 5500, 0],
  ["admin", "4821", "amount", 679, 1],
  ["admin", "4821", undefined, 679, 1],
  ["admin", "₹5,500", undefined, 0, 0],
  ["admin", "6000", undefined, 5500, 1],
  ["admin", "6000", "amount", -500, 1],
  ["admin", "HC4821", undefined, 5500, 0],
])("on ₹5,500, a %s types %s, said to be %s: ₹%i is owed", async (role, text, kind, owed, listed) => {
  await type({ admin, teamLeader: leader }[role], text, kind);
  expect([await owedOn(id), await mismatched()]).toEqual([owed, listed]);
});

test("correcting the payment turns neither an amount into a code nor a code into an amount", async () => {
  await type(admin, "5500");
  await correct("5000");
  expect(await owedOn(id)).toBe(-500);
  await type(admin, "6000");
  await correct("7000");
  expect(await owedOn(id)).toBe(7000);
  await type(admin, "6000");
  expect(await owedOn(id)).toBe(7000);
});

test("an admin corrects, relabels and empties an amount, and the drawer follows", async () => {
  const after = async (...typed) => {
    await type(admin, ...typed);
    return [await owedOn(id), await drawer()];
  };
  expect(await after("4821")).toEqual([679, 4821]);
  expect(await after("4821", "code")).toEqual([5500, 0]);
  expect(await after("4821", "amount")).toEqual([679, 4821]);
  expect(await after("5000")).toEqual([500, 5000]);
  expect((await refusalOf(type(admin, "HC1", "amount"))).fields).toHaveProperty("actualReceive");
  expect(await after(null)).toEqual([5500, 0]);
  await after("5500");
  await deleteCall(admin, { id });
  await eraseCall(admin, { id });
});

test("a team leader's code over an amount revives no debt, and neither does a later code", async () => {
  await type(admin, "5500");
  await type(leader, "4821");
  await type(admin, "HC-9");
  expect(await owedOn(id)).toBe(0);
});

test("after a hand-in the typed part can still be lowered, and a number stops mismatching once all is in", async () => {
  await type(admin, "5000");
  await handIn(admin, ravi.id, id, "500");
  await type(admin, "1000");
  expect(await owedOn(id)).toBe(4500);
  expect((await refusalOf(type(admin, "499"))).message).toMatch(/Evening cash/);
  await type(admin, "9999");
  expect([await owedOn(id), await mismatched()]).toEqual([4500, 1]);
  await handIn(admin, ravi.id, id, "4500");
  expect(await mismatched()).toBe(0);
});

test("an amount typed over counter payments credits the engineer with the rest only", async () => {
  await recordPayment(leader, { callId: id, amount: "500", method: "cash" });
  expect((await refusalOf(type(admin, "400"))).message).toMatch(/already received ₹500.00/);
  await type(admin, "6000");
  expect([await owedOn(id), await drawer()]).toEqual([0, 6000]);
});

test("an imported amount counts as received, and is not today's takings even when lowered", async () => {
  const row = { Engineer: ravi.name, Collected: "900", "Actual Receive": "900" };
  [id] = (await importFile(admin, csvOf(row))).createdIds;
  expect([await owedOn(id), await drawer()]).toEqual([0, 0]);
  await type(admin, "850");
  expect([await owedOn(id), await drawer()]).toEqual([50, 0]);
});

const payByUpi = (amount) => recordPayment(admin, { callId: id, amount, method: "upi", engineerId: ravi.id });
const confirm = (payment) => checkPayments(admin, { verdict: "confirmed", payments: [{ id: payment.id }] });
const standing = async () => [
  ...(await holdingsOf(admin, ravi)).flat(),
  (await getCall(admin, { id })).actualReceive,
  await drawer(),
];

test("a typed amount cannot count a payment that waits, which is received once when it is ticked", async () => {
  const upi = await payByUpi("800");
  expect((await refusalOf(type(admin, "6300"))).fields.actualReceive).toMatch(/₹800.00 .* waits/);
  await type(admin, "5500");
  expect(await standing()).toEqual([0, 800, "5500", 5500]);
  await confirm(upi);
  expect(await standing()).toEqual([0, 0, "6300", 5500]);
});

test("a dump's amount that counts a payment that waits is held back", async () => {
  await correct(null);
  const row = { Engineer: ravi.name, "Call Number": "UPI-1", Mobile: "9000000077" };
  [id] = (await importFile(admin, csvOf(row))).createdIds;
  const upi = await payByUpi("800");
  const dump = { ...csvOf({ ...row, Collected: "800", "Actual Receive": "800" }), update: true };
  expect((await importFile(admin, dump)).counts.updated).toBe(0);
  expect(await standing()).toEqual([0, 800, null, 0]);
  await confirm(upi);
  await importFile(admin, dump);
  expect(await standing()).toEqual([0, 0, "800", 0]);
});

test.each([
  ["his UPI", async () => confirm(await payByUpi("5500")), 0],
  ["counter cash", () => recordPayment(leader, { callId: id, amount: "5500", method: "cash" }), 5500],
])("cash that was received, then reversed and entered as %s, is received once", async (_, enter, cash) => {
  await type(admin, "5500");
  const [{ id: mistake }] = (await listPayments(admin, { callId: id })).payments;
  await reversePayment(admin, { id: mistake });
  await enter();
  expect(await standing()).toEqual([0, 0, "5500", cash]);
});
