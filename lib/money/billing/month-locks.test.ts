import { beforeEach, expect, test } from "vitest";
import { summariseMonth } from "@/lib/money/accountant/month";
import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { recordBrandReceipt } from "@/lib/money/brand-invoices/settle";
import { undoBrandPayout } from "@/lib/money/claims/payouts";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { aBillingDesk } from "@/lib/testing/billing";
import { aClaim } from "@/lib/testing/claims";
import { onDay } from "@/lib/testing/clock";
import { withDatabase } from "@/lib/testing/database";
import { anActor, masterId } from "@/lib/testing/records";
import { addBrandPayout } from "@/lib/transfer/payouts/add-payout";
import { lockMonth, unlockMonth } from "./month-locks";

withDatabase();

let d, call, paid, entered, payout, brandBill;
beforeEach(async () => {
  onDay("2026-04-05");
  d = await aBillingDesk();
  const ravi = await anActor("engineer");
  call = await d.call({ engineerId: ravi.id });
  paid = await d.pay(call, 590, { method: "upi", engineerId: ravi.id });
  entered = await d.call({ collected: 200 });
  const brandId = await masterId("brand", "Voltas");
  await aClaim(d.admin, "V-1");
  const terms = { gstIncluded: true, gstRate: 18, tdsTakenOff: false };
  payout = await addBrandPayout(d.admin, {
    brandId,
    name: "March",
    terms,
    lines: [{ callNumber: "V-1", amount: 100 }],
  });
  brandBill = await issueBrandInvoice(d.admin, { brandId, month: "2026-03" });
  onDay("2026-05-10");
  for (const month of ["2026-03", "2026-04"]) await lockMonth(d.admin, { month });
});

const changed = async () => (await summariseMonth(d.admin, { month: "2026-05" })).changedSinceLock;
const check = (verdict) => checkPayments(d.admin, { verdict, payments: [{ id: paid.id }] });

test.each([
  ["a late payment", () => d.pay(call, 10, { day: "2026-04-30" })],
  ["a reversal", () => reversePayment(d.admin, { id: paid.id })],
  ["a payment not received", () => check("refused")],
  [
    "a brand's receipt",
    () => recordBrandReceipt(d.admin, { id: brandBill.id, amount: 5, day: "2026-04-06" }),
  ],
  ["an undone payout", () => undoBrandPayout(d.admin, { id: payout.id })],
  [
    "an erased call",
    async () => {
      for (const step of [deleteCall, eraseCall]) await step(d.admin, { id: entered.id });
    },
  ],
])("%s in a locked month is pointed out until the month is locked again", async (_, change) => {
  await change();
  expect(await changed()).toEqual(["2026-04"]);
  await lockMonth(d.admin, { month: "2026-04" });
  expect(await changed()).toEqual([]);
});

test("a confirmation, later money, an unlocked month and money from before the start day are no news", async () => {
  await check("confirmed");
  await d.pay(call, 10, { day: "2026-05-01" });
  expect(await changed()).toEqual([]);
  await unlockMonth(d.admin, { month: "2026-04" });
  for (const day of ["2026-03-31", "2026-04-01"]) await d.pay(call, 10, { day });
  expect(await changed()).toEqual([]);
  await lockMonth(d.admin, { month: "2026-04" });
  await d.pay(call, 10, { day: "2026-04-04" });
  expect(await changed()).toEqual([]);
});

test("a locked month's first payment is news", async () => {
  onDay("2026-06-02");
  await lockMonth(d.admin, { month: "2026-05" });
  await d.pay(call, 10, { day: "2026-05-31" });
  expect(await changed()).toEqual(["2026-05"]);
});

test("the warning names what was entered since the lock, latest first", async () => {
  await d.pay(call, 10, { day: "2026-04-30" });
  onDay("2026-05-11");
  await check("refused");
  onDay("2026-05-12");
  await undoBrandPayout(d.admin, { id: payout.id });
  expect((await summariseMonth(d.admin, { month: "2026-05" })).lateMoney).toEqual([
    {
      ...{ month: "2026-04", lockedOn: "2026-05-10", count: 3 },
      entries: [
        { what: "Payout file undone", amount: null, on: "March", day: "2026-04-05" },
        { what: "Payment not received", amount: "590.00", on: call.callNumber, day: "2026-04-05" },
        { what: "Payment", amount: "10.00", on: call.callNumber, day: "2026-04-30" },
      ],
    },
  ]);
});
