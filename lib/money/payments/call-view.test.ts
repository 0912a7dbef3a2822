import { beforeEach, expect, test } from "vitest";
import { createCall } from "@/lib/service/calls/create-call";
import { viewCall } from "@/lib/service/calls/get-call";
import { updateCall } from "@/lib/service/calls/update-call";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";
import { checkPayments } from "./check-payments";
import { listPayments } from "./list-payments";
import { recordPayment } from "./record-payment";

withDatabase();
let admin;
let engineerId;
let id;
beforeEach(async () => {
  admin = await anActor("admin");
  engineerId = (await anActor("engineer", { name: "Ravi Das" })).id;
  ({ id } = await createCall(admin, { values: await callValues({ engineerId }) }));
});

const pay = (amount, rest = {}) =>
  recordPayment(admin, { callId: id, amount, method: "cash", engineerId, ...rest });
const edit = (changes, rest = {}) => updateCall(admin, { id, changes, ...rest });
const history = async () =>
  (await viewCall(admin, { id })).history
    .filter(({ action }) => action === "updated")
    .map(({ payment, relabelled, changes }) => [
      payment?.deed ?? relabelled ?? "edit",
      ...changes.map(({ field, to }) => `${field} ${to}`).sort(),
    ])
    .reverse();

test("a payment and what it did to the call are one entry of the history", async () => {
  const { id: paymentId } = await pay(500, { method: "upi" });
  await checkPayments(admin, { verdict: "confirmed", payments: [{ id: paymentId }] });
  await edit({ collected: 3500, route: "North" }, { asPayment: { method: "cash", atCounter: false } });
  await edit({ collected: 3400 });
  expect(await history()).toEqual([
    ["payment", "collected 500.00"],
    ["confirmed", "actualReceive 500"],
    ["edit", "route North"],
    ["payment", "collected 3500.00"],
    ["edit", "amountReceived 3400.00", "collected 3400.00"],
  ]);
});

test("the history says when only the meaning of Actual Receive changed", async () => {
  await edit({ collected: 5500, actualReceive: "4821" }, { actualKind: "amount" });
  await edit({ actualReceive: "4821" }, { actualKind: "code" });
  expect(await history()).toEqual([
    ["edit", "actualReceive 4821", "amountReceived 5500.00", "collected 5500.00"],
    ["code"],
  ]);
});

test("what the office has received pays off the oldest cash, and only those who keep the cash see it", async () => {
  await pay(300, { day: "2026-03-05" });
  await pay(500, { day: "2026-03-02" });
  await pay(900, { method: "upi" });
  await pay(100, { day: "2026-03-06" });
  await edit({ actualReceive: "600" }, { actualKind: "amount" });
  const held = async (actor) => (await listPayments(actor, { callId: id })).payments.map(({ held }) => held);
  expect(await held(admin)).toEqual(["200.00", "0.00", null, "100.00"]);
  expect(await held(await anActor("teamLeader"))).toEqual([null, null, null, null]);
});
