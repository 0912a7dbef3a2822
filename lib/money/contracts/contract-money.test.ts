import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { contracts } from "@/db/schema/contracts";
import { customers } from "@/db/schema/customers";
import { cancelContract } from "@/lib/care/contracts/change-contract";
import { sellContract } from "@/lib/care/contracts/sell-contract";
import { readCollected, readOwnAccount } from "@/lib/field/engineer-jobs/own-account";
import { readBooks } from "@/lib/money/accountant/books";
import { vouchersOf } from "@/lib/money/accountant/vouchers";
import { listPayslips } from "@/lib/money/commissions/payslips";
import { readDayBook } from "@/lib/money/day-book/read-day-book";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import { listUnpaidInvoices } from "@/lib/money/invoices/dues";
import { listInvoices } from "@/lib/money/invoices/list-invoices";
import { openReceipt } from "@/lib/money/invoices/receipts";
import { startingLines } from "@/lib/money/invoices/starting-lines";
import { checkPayments } from "@/lib/money/payments/check-payments";
import { listWaitingPayments } from "@/lib/money/payments/list-payments";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { listHandIns } from "@/lib/money/settlements/engineer-cash";
import { recordHandIns, reverseHandIn } from "@/lib/money/settlements/hand-in";
import { GUEST } from "@/lib/platform/access/actor";
import { today } from "@/lib/platform/settings/today";
import { collectionsByMonth } from "@/lib/reports/overview/collections";
import { deleteCall } from "@/lib/service/calls/bin";
import { aBillingDesk, KARNATAKA_GSTIN, tokenOf } from "@/lib/testing/billing";
import { holdingsOf } from "@/lib/testing/cash";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, refusalOf } from "@/lib/testing/records";
import { addDays } from "@/lib/values/day";
import { addContractInvoice, issueContractInvoice } from "./bill-contract";
import { listContractDues } from "./contract-dues";
import { addContractPayment, recordContractPayment, recordContractRefund } from "./pay-contract";
import { viewContractMoney } from "./view-contract-money";

withDatabase();

let [db, desk, admin, ravi, contract, contractId] = [];

beforeEach(async () => {
  [db, desk, ravi] = [await testDb(), await aBillingDesk(), await anActor("engineer")];
  admin = desk.admin;
  const term = { from: addDays(today(), -1), to: addDays(today(), 300), visits: 0, partsCovered: true };
  contract = await sellContract(admin, await saleValues(term));
  contractId = contract.id;
});

const pay = (amount, more = {}, actor = admin) =>
  recordContractPayment(actor, { contractId, amount, method: "cash", ...more });
const bill = (buyer) => issueContractInvoice(admin, { contractId, buyer });
const view = () => viewContractMoney(admin, { contractId });
const dues = async () => (await listContractDues(admin, {})).rows.map(({ next, due }) => [next, due]);
const change = (values) => db.update(contracts).set(values).where(eq(contracts.id, contractId));

test("an engineer holds a contract's cash like a call's, whatever is in the bin", async () => {
  await deleteCall(admin, await desk.call().then(({ id }) => ({ id })));
  const engineerId = ravi.id;
  await pay(1000, { engineerId });
  const upi = await pay(400, { engineerId, method: "upi" });
  expect(await holdingsOf(admin, ravi)).toEqual([[1000, 400]]);
  expect((await listWaitingPayments(admin, {})).payments).toMatchObject([
    { contractId, callNumber: contract.number },
  ]);
  await checkPayments(admin, { verdict: "refused", payments: [{ id: upi.id }] });
  await recordHandIns(admin, { engineerId, lines: [{ contractId, amount: 900, method: "cash" }] });

  const period = { from: today(), to: today() };
  expect(await readOwnAccount(db, ravi, today())).toMatchObject({
    holds: "500.00",
    handedIn: [{ amount: "900.00" }],
  });
  expect((await readCollected(db, ravi, today())).collectedToday).toBe("1400.00");
  expect((await listPayslips(admin, { ...period, engineerId })).slips[0].holds).toBe("500.00");
  expect((await collectionsByMonth(db, today())).at(-1)).toMatchObject({ count: 0, amount: "1400.00" });
  expect(
    (await readDayBook(admin, period)).entries.map(({ callNumber, note }) => [callNumber, note]),
  ).toEqual([null, "Not received", null].map((note) => [contract.number, note]));
  const [row] = (await listHandIns(admin, { engineerId })).rows;
  await reverseHandIn(admin, { id: row.id });
  expect(await holdingsOf(admin, ravi)).toEqual([[1400, 0]]);
});

test("an engineer is paid for, bills and reverses only a contract that he sold", async () => {
  expect((await refusalOf(pay(100, {}, ravi))).kind).toBe("notFound");
  await change({ engineerId: ravi.id });
  const [payment, invoice] = await db.transaction(async (tx) => [
    await addContractPayment(tx, ravi, contractId, { amount: "2400.00", method: "cash" }),
    await addContractInvoice(tx, ravi, contractId, { eventKey: "sale" }),
  ]);
  expect(invoice).toMatchObject({ state: "paid", eventKey: "sale" });
  await reversePayment(ravi, { id: payment.id });
  expect([(await desk.now(invoice)).state, await holdingsOf(admin, ravi)]).toEqual(["unpaid", [[0, 0]]]);
});

test("it is due before its invoice, is billed once, and reaches the books", async () => {
  await db.update(customers).set({ gstin: KARNATAKA_GSTIN });
  const payment = await pay(1000);
  expect(await dues()).toEqual([["toBill", "1400.00"]]);
  const month = today().slice(0, 7);
  expect((await readBooks(db, month)).advances).toMatchObject([
    { callNumber: contract.number, unbilled: "1000.00" },
  ]);

  const tries = await Promise.allSettled([bill(), bill()]);
  const [invoice, ...more] = tries.flatMap(({ value }) => value ?? []);
  expect(more).toEqual([]);
  expect(invoice).toMatchObject({
    total: "2400.00",
    igst: "366.10",
    balance: "1400.00",
    buyer: { gstin: KARNATAKA_GSTIN },
  });
  expect(await dues()).toEqual([]);
  expect((await listUnpaidInvoices(admin, {})).ageing.customers.all).toEqual({ count: 1, amount: "1400.00" });
  expect((await listInvoices(admin, { search: contract.number })).total).toBe(1);
  const receipt = await openReceipt(GUEST, { token: tokenOf((await view()).receipts[payment.id]) });
  expect(receipt).toMatchObject({ invoices: [invoice.number], job: { contractNumber: contract.number } });
  const books = await readBooks(db, month);
  const [sale, received] = vouchersOf(books);
  expect([books.advances, received.party, received.narration]).toEqual([[], sale.party, contract.number]);

  await cancelInvoice(admin, { id: invoice.id, reason: "Not the firm's" });
  expect(await bill({ gstin: null })).toMatchObject({ paid: "1000.00", buyer: { gstin: null } });
});

test("a cancelled one is credited and refunded, and an imported one is never due", async () => {
  const [invoice] = [await bill(), await pay(1000)];
  await cancelContract(admin, { id: contractId, reason: "Moved away" });
  expect(await dues()).toEqual([["toCredit", "0.00"]]);
  await creditInvoice(admin, { id: invoice.id, reason: "Moved away" });
  expect(await dues()).toEqual([["toRefund", "-1000.00"]]);
  const refund = (amount) => recordContractRefund(admin, { contractId, amount, method: "cash" });
  expect((await refusalOf(refund(1001))).message).toBe("Only ₹1,000.00 has been paid on this contract");
  await refund(1000);
  expect([await dues(), (await refusalOf(bill())).kind]).toEqual([[], "conflict"]);

  await change({ cancelledOn: null, imported: true });
  expect([await dues(), (await view()).contract.due]).toEqual([[], "0.00"]);
  expect((await refusalOf(bill())).message).toContain("imported");
});

test("a covered call's bill starts with nothing to pay", async () => {
  const { terms, cover } = await desk.billsOf(
    await desk.call({ contactNumber: contract.mobile, callDate: today() }),
  );
  const fitted = [{ part: { id: 1, name: "Motor", price: "500.00" }, quantity: 1, covered: false }];
  const covered = (under) => startingLines(terms, null, fitted, under).lines.map((line) => line.covered);
  expect([cover, { ...cover, partsCovered: false }, null].map(covered)).toEqual([
    [true, true],
    [true, false],
    [false],
  ]);
});
