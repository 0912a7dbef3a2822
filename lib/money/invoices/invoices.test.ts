import { beforeEach, expect, test } from "vitest";
import { trackProgress } from "@/lib/care/tracking/progress";
import { lockMonth, unlockMonth } from "@/lib/money/billing/month-locks";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { recordHandIns } from "@/lib/money/settlements/hand-in";
import { GUEST } from "@/lib/platform/access/actor";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { getTrackingPath } from "@/lib/service/tracking-links/link";
import { updatePart } from "@/lib/stock/catalogue/save-part";
import { aBillingDesk, aLine, KARNATAKA_GSTIN, TAMIL_GSTIN, tokenOf } from "@/lib/testing/billing";
import { onDay } from "@/lib/testing/clock";
import { withDatabase } from "@/lib/testing/database";
import { ratesDesk } from "@/lib/testing/rates";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { openBill } from "./bill-page";
import { cancelInvoice } from "./cancel-invoice";
import { creditInvoice } from "./credit-invoice";
import { listUnbilledJobs, listUnpaidInvoices } from "./dues";
import { openReceipt } from "./receipts";
import { startingLines } from "./starting-lines";

withDatabase();

let d;
beforeEach(async () => {
  d = await aBillingDesk({ startDay: "2026-03-01" });
});

const open = ({ path }) => openBill(GUEST, { token: tokenOf(path) });
const cancel = ({ id }) => cancelInvoice(d.admin, { id, reason: "Wrong name" });
const credit = ({ id }, lines, more) => creditInvoice(d.admin, { id, reason: "Goodwill", lines, ...more });
const standing = async (invoice) => {
  const { state, balance } = await d.now(invoice);
  return `${state} ${balance}`;
};

test("an invoice stays as issued through edits, a new set-up and the bin, and holds its call", async () => {
  const call = await d.call({ customerName: "আশা ব্যানার্জি" });
  const invoice = await d.bill(call);
  const before = await open(invoice);
  await updateCall(d.admin, {
    id: call.id,
    changes: { customerName: "Other", address: "Elsewhere", callNumber: "X" },
  });
  await saveBilling(d.admin, { legalName: "New Name", gstin: TAMIL_GSTIN, gstRate: 5, upiId: "new@okbank" });
  await deleteCall(d.admin, { id: call.id });
  const { upi, ...after } = await open(invoice);
  expect({ ...before, upi }).toEqual({ ...after, upi });
  expect(upi.link).toMatch(/^upi:\/\/pay\?pa=new@okbank&pn=New%20Name&am=1180\.00&/);

  await cancel(invoice);
  expect((await refusalOf(eraseCall(d.admin, { id: call.id }))).message).toContain("is on an invoice");
  expect((await open(invoice)).upi).toBeNull();
  expect(await open({ path: "0".repeat(32) })).toBeNull();
});

test("payments, before or after, pay a call's oldest invoice first, and a credit note leaves a refund due", async () => {
  const call = await d.call();
  await d.pay(call, 1300, { method: "upi" });
  const [first, second] = [await d.bill(call, 1000), await d.bill(call, 500)];
  expect([await standing(first), await standing(second)]).toEqual(["paid 0.00", "partPaid 470.00"]);
  await credit(first, [{ line: 0, amount: 100 }]);
  expect([await standing(first), await standing(second)]).toEqual(["paid 0.00", "partPaid 352.00"]);
  await cancel(second);
  expect([await standing(second), (await d.billsOf(call)).due]).toEqual(["cancelled 0.00", "-238.00"]);
});

test("a tax invoice needs the address of a registered buyer, and of anyone from ₹50,000", async () => {
  const call = await d.call({ address: null });
  await d.bill(call, "49999.99");
  expect((await refusalOf(d.bill(call, 50_000))).paths).toHaveProperty(["buyer.address"]);
  expect((await refusalOf(d.bill(call, 10, { buyer: { gstin: KARNATAKA_GSTIN } }))).message).toContain(
    "with a GSTIN needs",
  );
  expect((await refusalOf(d.bill(call, 10, { lines: [aLine(10, { discount: 11 })] }))).paths).toEqual({
    "lines.0.discount": "The discount is more than the line",
  });
  expect((await refusalOf(d.bill(call, 10, { lines: [aLine(9e9, { quantity: 999 })] }))).message).toContain(
    "less than ₹1,000 crore",
  );
});

test("a locked month's invoice is corrected only by credit notes, never for more than is left, until 30 November", async () => {
  onDay("2026-03-20");
  const invoice = await d.bill(await d.call());
  onDay("2026-04-11");
  await lockMonth(d.admin, { month: "2026-03" });
  expect((await refusalOf(cancel(invoice))).message).toContain("Issue a credit note instead");

  const both = await Promise.allSettled([1, 2].map(() => credit(invoice, [{ line: 0, amount: 600 }])));
  expect(both.map(({ reason }) => reason?.message).sort()).toEqual([
    "Only ₹400.00 of Repair labour is left to credit",
    undefined,
  ]);
  expect((await refusalOf(credit(invoice, undefined, { seenCredited: 0 }))).message).toContain(
    "₹708.00 of INV/25-26/0001 is now credited",
  );
  const rest = await credit(invoice);
  expect([rest.total, await standing(invoice)]).toEqual(["472.00", "credited 0.00"]);
  await cancel(rest);
  expect(await standing(invoice)).toBe("unpaid 472.00");

  onDay("2026-12-01");
  expect((await refusalOf(credit(invoice))).message).toContain("only until 30/11/2026");
  await unlockMonth(d.admin, { month: "2026-03" });
  expect((await refusalOf(cancel(invoice))).message).toContain("CN/26-27/0001 corrects this invoice");
});

test("a bill starts from the parts fitted at their day's price, each once, and never charges for the brand's own", async () => {
  const store = await aStore();
  const [board, motor] = [
    await store.part({ name: "Board", price: 3000 }),
    await store.part({ hsn: "85011019" }),
  ];
  await store.move("receive", board, 1, { owner: "brand" });
  await store.move("receive", motor, 3);
  const call = await d.call({ warrantyId: await masterId("warranty", "In Warranty") });
  await store.move("fit", board, 1, { callId: call.id });
  await store.move("fit", motor, 2, { callId: call.id });
  await updatePart(d.admin, { id: motor.id, price: 999 });
  const start = async () => {
    const { terms, fitted } = await d.billsOf(call);
    return startingLines(terms, null, fitted).lines;
  };
  const lines = await start();
  expect(lines).toMatchObject([
    { description: "Board", covered: true },
    { hsn: "85011019", quantity: 2, price: "450.00", covered: false },
  ]);

  const charged = lines.map((line) => ({ ...line, covered: false }));
  expect((await refusalOf(d.bill(call, 0, { lines: charged }))).message).toContain("fitted under warranty");
  expect((await refusalOf(d.bill(call, 0, { lines: [lines[0]] }))).message).toContain("nothing to pay");
  const invoice = await d.bill(call, 0, { lines });
  expect([invoice.total, await start()]).toEqual(["1062.00", []]);
  expect((await refusalOf(d.bill(call, 0, { lines: [charged[0]] }))).message).toContain(
    "fitted under warranty",
  );
  await credit(invoice);
  expect(await start()).toEqual(lines);
});

test("a share of the payments leaves out their GST, and follows the bill", async () => {
  const desk = await ratesDesk();
  await desk.rate({ commissionPercent: 30 });
  const call = await desk.finished({ warrantyId: desk.ow, collected: 590 });
  const commission = async () => (await desk.read(call)).commissionOw;
  expect(await commission()).toBe("177.00");
  const invoice = await d.bill(call, 1000);
  expect(await commission()).toBe("150.00");
  await d.pay(call, 590);
  expect(await commission()).toBe("300.00");
  await cancel(invoice);
  expect(await commission()).toBe("354.00");
});

test("dues age unpaid bills, and list closed calls since the start day that were paid and not billed", async () => {
  onDay("2026-03-05");
  const closed = { jobStatusId: await masterId("jobStatus", "Closed"), gdDate: "2026-03-02" };
  const [old, paid, forgotten] = [
    await d.call(),
    await d.call({ ...closed, collected: 1180 }),
    await d.call({ ...closed, collected: 700 }),
  ];
  await d.call({ ...closed, callDate: "2026-02-01", gdDate: "2026-02-28", collected: 900 });
  await d.call({ collected: 200 });
  await Promise.all([d.bill(old), d.bill(paid), d.pay(old, 180)]);
  onDay("2026-04-05");
  await d.bill(await d.call(), 100);
  const { rows, ageing } = await listUnpaidInvoices(d.admin, { age: "upTo60" });
  expect(rows.map(({ callId }) => callId)).toEqual([old.id]);
  expect(ageing.customers).toMatchObject({
    upTo30: { count: 1, amount: "118.00" },
    upTo60: { amount: "1000.00" },
    all: { amount: "1118.00" },
  });
  expect((await listUnbilledJobs(d.admin, {})).rows).toMatchObject([
    { callId: forgotten.id, over: "700.00" },
  ]);
});

test("each payment has a receipt that tells of its reversal, and no link opens another kind of page", async () => {
  const call = await d.call();
  const payment = await d.pay(call, 500);
  const token = tokenOf((await d.billsOf(call)).receipts[payment.id]);
  expect(await openReceipt(GUEST, { token })).toMatchObject({
    payment: { amount: "500.00" },
    invoices: [],
    seller: { legalName: "Cool Care" },
  });
  await reversePayment(d.admin, { id: payment.id });
  expect((await openReceipt(GUEST, { token })).payment).toMatchObject({
    state: "reversed",
    firstAmount: "500.00",
  });

  const invoice = await d.bill(call);
  const tracking = tokenOf(await getTrackingPath(d.admin, { kind: "call", id: call.id }));
  expect([await trackProgress(GUEST, { token }), await openReceipt(GUEST, { token: tracking })]).toEqual([
    null,
    null,
  ]);
  expect(JSON.stringify(await trackProgress(GUEST, { token: tracking }))).not.toMatch(
    new RegExp(`1180|${tokenOf(invoice.path)}`),
  );
});

test("a payment that was not received shows on the bill until it is handed in, and is due once reversed", async () => {
  const { id: engineerId } = await anActor("engineer");
  const call = await d.call({ engineerId });
  const invoice = await d.bill(call, 500);
  const { id } = await d.pay(call, 590, { method: "upi", engineerId });
  expect((await d.now(invoice)).notReceived).toBe("0.00");
  await checkPayments(d.admin, { verdict: "refused", payments: [{ id }] });
  expect(await open(invoice)).toMatchObject({
    invoice: { balance: "0.00", notReceived: "590.00" },
    upi: null,
  });
  await recordHandIns(d.admin, { engineerId, lines: [{ callId: call.id, amount: 500, method: "cash" }] });
  expect((await d.now(invoice)).notReceived).toBe("90.00");
  await reversePayment(d.admin, { id });
  expect(await d.now(invoice)).toMatchObject({ state: "unpaid", balance: "590.00", notReceived: "0.00" });
});
