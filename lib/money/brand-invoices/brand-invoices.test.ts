import { beforeEach, expect, test } from "vitest";
import { summariseMonth } from "@/lib/money/accountant/month";
import { undoBrandPayout } from "@/lib/money/claims/payouts";
import { openBill } from "@/lib/money/invoices/bill-page";
import { listCallBills } from "@/lib/money/invoices/call-bills";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { brandStatement } from "@/lib/money/statements/brands";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { aBillingDesk, KARNATAKA_GSTIN, tokenOf } from "@/lib/testing/billing";
import { aClaim } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf } from "@/lib/testing/import-files";
import { ratesDesk } from "@/lib/testing/rates";
import { anActor, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addBrandPayout } from "@/lib/transfer/payouts/add-payout";
import { previewBrandInvoice } from "./brand-month";
import { issueBrandInvoice } from "./issue-brand-invoice";
import { listSettlements, recordBrandReceipt } from "./settle";

withDatabase();

const BUYER = { name: "Voltas Ltd", address: "Bengaluru", gstin: KARNATAKA_GSTIN };

let d;
let desk;
beforeEach(async () => {
  desk = await ratesDesk();
  d = await aBillingDesk({}, desk.admin);
});

const bill = (month = "2026-03", more = { buyer: BUYER }) =>
  issueBrandInvoice(d.admin, { brandId: desk.voltas, month, ...more });
const listed = async ({ path }) =>
  (await openBill(GUEST, { token: tokenOf(path) })).calls.map(({ callNumber }) => callNumber);

test("a month's statement is billed once, under IGST, and a late call goes on the next month's invoice", async () => {
  await aClaim(d.admin, "V-1", { incentive: 50 });
  await aClaim(d.admin, "V-2");
  await aClaim(d.admin, "Customer's", { warrantyId: desk.ow });
  await aClaim(d.admin, "LG's", { brandId: desk.lg });
  await aClaim(d.admin, "February's", { callDate: "2026-02-01", gdDate: "2026-02-10" });
  expect((await refusalOf(bill("2026-03", { shown: 700 }))).message).toContain("now come to ₹750.00");
  const both = await Promise.allSettled([bill(), bill()]);
  expect(both.map(({ reason }) => reason?.message).sort()).toEqual([
    expect.stringContaining("already bills Voltas for March 2026"),
    undefined,
  ]);
  const march = both.find(({ value }) => value).value;
  const { totals } = await brandStatement(d.admin, { brandId: desk.voltas, month: "2026-03" });
  expect(march).toMatchObject({ taxable: totals.due, igst: "135.00", cgst: "0.00", total: "885.00" });
  expect(await listed(march)).toEqual(["V-1", "V-2"]);

  expect((await refusalOf(bill("2199-01"))).message).toBe("January 2199 has not begun");
  await aClaim(d.admin, "Late");
  await aClaim(d.admin, "V-3", { gdDate: "2026-04-02" });
  expect((await previewBrandInvoice(d.admin, { brandId: desk.voltas, month: "2026-04" })).unbilled).toEqual({
    calls: 2,
    late: 1,
    amount: "700.00",
  });
  const april = await bill("2026-04", {});
  expect([april.buyer, await listed(april)]).toEqual([march.buyer, ["Late", "V-3"]]);
});

test("a billed call's figures stay through edits, rates, reopening and a merge, until the invoice is taken back", async () => {
  await desk.rate({ serviceCharge: 400 });
  const call = await desk.finished();
  const invoice = await bill();
  for (const changes of [
    { serviceCharge: 1 },
    { nps: 5 },
    { gdDate: "2026-04-01" },
    { warrantyId: desk.ow },
    { brandId: desk.lg },
    { callNumber: "Other" },
  ]) {
    expect((await refusalOf(desk.edit(call, changes))).fields).toEqual({
      [Object.keys(changes)[0]]: expect.stringContaining(invoice.number),
    });
  }
  await desk.rate({ serviceCharge: 480, incentive: 50, withinDays: 9, commission: 100 });
  await desk.apply();
  expect(await desk.figures(call)).toEqual([400, null, 100, null]);
  await desk.edit(call, { jobStatusId: desk.assigned });
  await desk.edit(call, { jobStatusId: desk.closed, remarks: "Came again" });
  await mergeMaster(d.admin, { kind: "brand", id: desk.voltas, intoId: desk.lg });
  expect(await desk.read(call)).toMatchObject({ serviceCharge: "400.00", gdDate: "2026-03-03" });
  desk.voltas = desk.lg;
  expect((await refusalOf(bill())).message).toContain("already bills");

  await cancelInvoice(d.admin, { id: invoice.id, reason: "Wrong rate" });
  await desk.edit(call, { serviceCharge: 500, incentive: 0 });
  const again = await bill();
  const note = await creditInvoice(d.admin, { id: again.id, reason: "Wrong GSTIN" });
  expect((await refusalOf(cancelInvoice(d.admin, { id: note.id, reason: "No" }))).message).toContain(
    "Bill them again",
  );
  expect([invoice.taxable, (await bill()).taxable]).toEqual(["400.00", "500.00"]);
  await deleteCall(d.admin, { id: call.id });
  expect((await refusalOf(eraseCall(d.admin, { id: call.id }))).message).toContain("is on an invoice");
});

test("tomorrow's dump changes all but a billed call's figures, and an undo leaves the call", async () => {
  const row = {
    Warranty: "In Warranty",
    Status: "Closed",
    "GD Date": "2026-03-03",
    "Service Charge": "350",
    Route: "North",
  };
  const first = await importFile(d.admin, csvOf(row));
  await bill();
  const report = await importFile(d.admin, {
    ...csvOf({ ...row, "Service Charge": "300", Route: "South" }),
    update: true,
  });
  expect(report.changes.find(({ held }) => held)).toMatchObject({ field: "serviceCharge", reason: "billed" });
  expect(await storedCall("A-1")).toMatchObject({ serviceCharge: "350.00", route: "South" });
  await undoImport(d.admin, { id: report.id });
  expect((await undoImport(d.admin, { id: first.id })).counts).toMatchObject({ removed: 0, kept: 1 });
});

test("the brand's payout and TDS settle its invoice, and a receipt covers what no file shows", async () => {
  await aClaim(d.admin, "V-1");
  await aClaim(d.admin, "V-2");
  const invoice = await bill();
  const pay = (name, lines, terms) => addBrandPayout(d.admin, { brandId: desk.voltas, name, lines, terms });
  await pay("First", [{ callNumber: "V-1", amount: 406, tds: 7 }], {
    gstIncluded: true,
    gstRate: 18,
    tdsTakenOff: true,
  });
  expect(await d.now(invoice)).toMatchObject({ total: "826.00", paid: "413.00", state: "partPaid" });
  const second = await pay("Second", [{ callNumber: "V-2", amount: 343, tds: 7 }], { tdsTakenOff: true });
  expect((await refusalOf(recordBrandReceipt(d.admin, { id: invoice.id, amount: 100 }))).message).toContain(
    "Only ₹63.00 is due",
  );
  const stale = recordBrandReceipt(d.admin, { id: invoice.id, amount: 10, seenBalance: 413 });
  expect((await refusalOf(stale)).message).toContain("is now ₹63.00");
  expect((await recordBrandReceipt(d.admin, { id: invoice.id, amount: 63 })).state).toBe("paid");
  expect((await listSettlements(d.admin, invoice)).map(({ amount, tds }) => `${amount} ${tds}`)).toEqual([
    "406.00 7.00",
    "343.00 7.00",
    "63.00 0.00",
  ]);
  expect((await refusalOf(cancelInvoice(d.admin, { id: invoice.id, reason: "No" }))).message).toContain(
    "Reverse it first",
  );
  const third = await pay("GST", [{ callNumber: "V-2", amount: 70 }], {});
  expect([(await d.now(invoice)).state, (await listUnpaidInvoices(d.admin, {})).paidTwice]).toMatchObject([
    "overpaid",
    [{ id: invoice.id, amount: "70.00" }],
  ]);
  await undoBrandPayout(d.admin, third);
  await undoBrandPayout(d.admin, second);
  expect((await d.now(invoice)).balance).toBe("350.00");
});

const payInFull = (name, ...callNumbers) =>
  addBrandPayout(d.admin, {
    brandId: desk.voltas,
    name,
    lines: callNumbers.map((callNumber) => ({ callNumber, amount: 406, tds: 7 })),
    terms: { gstIncluded: true, gstRate: 18, tdsTakenOff: true },
  });

test("a receipt that a later file repeats counts once, and again when the file is undone", async () => {
  for (const number of ["V-1", "V-2", "V-3"]) await aClaim(d.admin, number);
  const invoice = await bill();
  await recordBrandReceipt(d.admin, { id: invoice.id, amount: 812 });
  const file = await payInFull("March", "V-1", "V-2");
  const booked = () => summariseMonth(d.admin, { month: invoice.day.slice(0, 7) });
  expect([await d.now(invoice), await booked(), await listSettlements(d.admin, invoice)]).toMatchObject([
    { paid: "826.00", balance: "413.00" },
    { received: { fromBrands: "812.00", tds: "14.00" }, paidTwice: [] },
    [{ repeatedIn: "March" }, { repeatedIn: null }],
  ]);
  await undoBrandPayout(d.admin, file);
  expect([(await d.now(invoice)).paid, (await booked()).received.fromBrands]).toEqual(["812.00", "812.00"]);
});

test.each([
  [1, 1],
  [2, 1],
  [2, 2],
])("%i receipts and %i files, each of half the invoice, pay it exactly", async (receipts, files) => {
  for (const number of ["V-1", "V-2"]) await aClaim(d.admin, number);
  const invoice = await bill();
  for (let n = 0; n < receipts; n++)
    await recordBrandReceipt(d.admin, { id: invoice.id, amount: 406, tds: 7 });
  for (let n = 1; n <= files; n++) await payInFull(`File ${n}`, `V-${n}`);
  expect(await d.now(invoice)).toMatchObject({ paid: "826.00", state: "paid" });
});

test("the invoice's link names no customer", async () => {
  await aClaim(d.admin, "V-1", { customerName: "Farida Khan" });
  const page = JSON.stringify(await openBill(GUEST, { token: tokenOf((await bill()).path) }));
  expect([page.includes("V-1"), page.includes("Farida")]).toEqual([true, false]);
});

test("one call owes the brand's share and the customer's, and only accounts sees the brand's", async () => {
  const call = { id: await aClaim(d.admin, "V-1") };
  const [toBrand, toCustomer] = [await bill(), await d.bill(call, 100)];
  await d.pay(call, 118);
  expect([(await d.now(toBrand)).state, (await d.now(toCustomer)).state]).toEqual(["unpaid", "paid"]);
  expect(await d.billsOf(call)).toMatchObject({ due: "0.00", brandInvoice: { amount: "350.00" } });
  const seen = await listCallBills(await anActor("teamLeader"), { callId: call.id });
  expect([seen.brandInvoice, seen.mayBill, seen.invoices.length]).toEqual([null, false, 1]);
});
