import { beforeEach, expect, test } from "vitest";
import { payments } from "@/db/schema/payments";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { summariseCash } from "@/lib/money/settlements/summary";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { handIn, holdingsOf } from "@/lib/testing/cash";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { confirmFile } from "@/lib/testing/previews";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addDays } from "@/lib/values/day";
import { checkPayments } from "./check-payments";
import { listPayments, listWaitingPayments } from "./list-payments";
import { recordPayment, recordRefund } from "./record-payment";
import { reversePayment } from "./reverse-payment";

withDatabase();

let admin;
let leader;
let ravi;
let imran;
let callId;
beforeEach(async () => {
  [admin, leader] = [await anActor("admin"), await anActor("teamLeader")];
  [ravi, imran] = [await anActor("engineer"), await anActor("engineer")];
  callId = (await createCall(admin, { values: await callValues({ callNumber: "A-1", engineerId: ravi.id }) }))
    .id;
});

const yesterday = () => addDays(today(), -1);
const pay = (engineer, amount, more = {}) =>
  recordPayment(admin, { callId, engineerId: engineer?.id, amount, method: "cash", ...more });
const edit = (changes, more = {}, actor = admin) => updateCall(actor, { id: callId, changes, ...more });
const holds = async () => (await holdingsOf(admin, ravi, imran)).map(([held]) => held);
const check = (verdict, ...seen) => checkPayments(admin, { verdict, payments: seen });
const onDay = (day) => ({ from: day, to: day });
const drawerOn = async (day) => Number((await readDayBook(admin, onDay(day))).total.drawer);

test("an advance and a later payment each stay with their own engineer and day", async () => {
  await pay(ravi, "500", { day: yesterday() });
  await edit({ engineerId: imran.id });
  await recordPayment(imran, { callId, amount: "3000", method: "cash" });
  expect(await holds()).toEqual([500, 3000]);
  expect((await getCall(admin, { id: callId })).collected).toBe("3500.00");
  expect((await summariseCash(admin, onDay(yesterday()))).total.collected).toBe("500.00");

  await handIn(admin, imran.id, callId, "3000");
  expect(await holds()).toEqual([500, 0]);
  expect((await summariseCash(admin, onDay(today()))).total).toMatchObject({
    collected: "3000.00",
    received: "3000.00",
    oldest: yesterday(),
  });
  const dueFrom = async ({ id }) =>
    (await listCalls(admin, { filter: { collectedById: id, outstanding: true } })).total;
  expect([await dueFrom(ravi), await dueFrom(imran)]).toEqual([1, 0]);
});

test("an engineer enters only his own payments, on his own jobs", async () => {
  const upi = { callId, amount: "100", method: "upi" };
  expect((await refusalOf(recordPayment(imran, upi))).kind).toBe("notFound");
  expect((await refusalOf(recordPayment(ravi, { ...upi, engineerId: imran.id }))).kind).toBe("forbidden");
  expect(await recordPayment(ravi, upi)).toMatchObject({ engineerId: ravi.id, state: "toConfirm" });
});

test("UPI waits until it is ticked, is a debt when refused, and waits again when corrected upwards", async () => {
  const { id } = await pay(ravi, "800", { method: "upi" });
  expect(await holdingsOf(admin, ravi)).toEqual([[0, 800]]);
  await check("refused", { id });
  expect(await holdingsOf(admin, ravi)).toEqual([[800, 0]]);
  expect((await refusalOf(check("confirmed", { id, state: "toConfirm" }))).message).toMatch(/Not received/);
  for (const _ of [1, 2]) await check("confirmed", { id, state: "refused" });
  expect(await holdingsOf(admin, ravi)).toEqual([[0, 0]]);
  expect((await getCall(admin, { id: callId })).actualReceive).toBe("800");

  await edit({ collected: "8000" });
  expect(await holdingsOf(admin, ravi)).toEqual([[0, 8000]]);
  expect((await refusalOf(check("confirmed", { id, amount: "800" }))).message).toMatch(/now ₹8,000.00/);
  await deleteCall(admin, { id: callId });
  expect((await listWaitingPayments(admin, {})).payments).toMatchObject([{ id, inBin: true }]);
  expect(
    (await viewCall(admin, { id: callId })).history.flatMap(({ payment }) => payment?.deed ?? []),
  ).toEqual(["confirmed", "refused", "payment"]);
});

test("setting the sum corrects the latest payment first, unless the form calls it a new one", async () => {
  await pay(ravi, "500", { day: yesterday() });
  await pay(imran, "3000");
  await edit({ collected: "3400" });
  expect(await holds()).toEqual([500, 2900]);
  await edit({ collected: "200" });
  expect(await holds()).toEqual([200, 0]);
  for (const _ of [1, 2])
    await edit({ collected: "900" }, { asPayment: { method: "card", atCounter: true } });
  expect((await listPayments(leader, { callId })).payments).toMatchObject([
    { amount: "200.00", firstAmount: "500.00", day: yesterday() },
    { state: "reversed" },
    { amount: "700.00", method: "card", atCounter: true, day: today() },
  ]);
});

test("a mistake leaves its own day, and a refund leaves today's drawer", async () => {
  const slip = await pay(null, "5000", { day: yesterday() });
  const paid = await pay(null, "500", { day: yesterday() });
  expect((await refusalOf(reversePayment(leader, { id: slip.id }))).kind).toBe("forbidden");
  const tries = await Promise.allSettled([1, 2].map(() => reversePayment(admin, { id: slip.id })));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const refund = (amount) => recordRefund(admin, { callId, amount, method: "cash" });
  expect((await refusalOf(refund("500.01"))).message).toBe("Only ₹500.00 has been paid on this call");
  await refund("200");
  expect([await drawerOn(yesterday()), await drawerOn(today())]).toEqual([500, -200]);
  expect((await refusalOf(reversePayment(admin, { id: paid.id }))).message).toMatch(/refund first/);
  expect(await getCall(admin, { id: callId })).toMatchObject({ collected: "300.00", actualReceive: "300" });
});

test("a payment that stands holds its call against Erase, and a reversed one does not", async () => {
  const { id } = await pay(ravi, "500");
  await reversePayment(ravi, { id });
  const kept = await createCall(admin, { values: await callValues() });
  await pay(null, "100", { callId: kept.id });
  for (const each of [callId, kept.id]) await deleteCall(admin, { id: each });
  await eraseCall(admin, { id: callId });
  expect((await refusalOf(eraseCall(admin, { id: kept.id }))).message).toMatch(/has payments/);
  expect(await (await testDb()).$count(payments)).toBe(1);
});

test("a merge joins two engineers' balances on a call, and keeps the name of the day", async () => {
  await pay(ravi, "500");
  await handIn(admin, ravi.id, callId, "500");
  await edit({ collected: "400" });
  await pay(imran, "100");
  expect(await holds()).toEqual([-100, 100]);
  await mergeMaster(admin, { kind: "engineer", id: imran.id, intoId: ravi.id });
  expect((await listCalls(admin, { filter: { outstanding: true } })).total).toBe(0);
  expect((await listPayments(admin, { callId })).payments[1]).toMatchObject({
    engineerId: ravi.id,
    takenByName: imran.name,
  });
});

test("undoing an import that wiped the sum gives each payment back to its taker", async () => {
  await pay(ravi, "500", { day: yesterday() });
  await pay(imran, "3000");
  const { contactNumber } = await getCall(admin, { id: callId });
  const dump = csvOf({ "Call Number": "A-1", "Contact Number": contactNumber, Collected: "0" });
  const { id } = await confirmFile(admin, dump, {
    mode: { update: true },
    accepted: [{ field: "collected" }],
  });
  expect(await holds()).toEqual([0, 0]);
  await undoImport(admin, { id });
  expect(await holds()).toEqual([500, 3000]);
});

test("an unassigned call's cash goes to its first engineer, and back when that import is undone", async () => {
  await importFile(admin, csvOf({ "Call Number": "B-1", Collected: "500", "Actual Receive": "200" }));
  const assigning = csvOf({ "Call Number": "B-1", Engineer: ravi.name });
  const { id } = await importFile(admin, { ...assigning, update: true });
  expect((await holdingsOf(admin, null, ravi)).map(([held]) => held)).toEqual([0, 300]);
  await undoImport(admin, { id });
  expect((await holdingsOf(admin, null, ravi)).map(([held]) => held)).toEqual([300, 0]);
});
