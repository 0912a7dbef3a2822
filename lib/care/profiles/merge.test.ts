import { beforeEach, expect, test } from "vitest";
import { renewContract, sellContract } from "@/lib/care/contracts/sell-contract";
import { startSale } from "@/lib/care/contracts/start-sale";
import { recordConsent } from "@/lib/directory/customers/consent";
import { myJobs } from "@/lib/field/engineer-jobs/my-jobs";
import { listChatNumbers } from "@/lib/messaging/broadcasts/audience";
import { endingValues } from "@/lib/messaging/broadcasts/ending";
import { readContractStanding } from "@/lib/messaging/updates/read-facts";
import { findSoldContract } from "@/lib/money/payments/sold-contract";
import { today } from "@/lib/platform/settings/today";
import { createCall } from "@/lib/service/calls/create-call";
import { findCalls } from "@/lib/service/calls/find-calls";
import { findCustomer } from "@/lib/service/calls/find-customer";
import { getCall, viewCall } from "@/lib/service/calls/get-call";
import { listCalls } from "@/lib/service/calls/list-calls";
import { updateCall } from "@/lib/service/calls/update-call";
import { api } from "@/lib/testing/api";
import { aBillingDesk, KARNATAKA_GSTIN } from "@/lib/testing/billing";
import { consentOf } from "@/lib/testing/consent";
import { saleValues } from "@/lib/testing/contracts";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf } from "@/lib/testing/import-files";
import { anActor, callValues, masterId, refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { addDays } from "@/lib/values/day";
import { deleteCustomer, setCustomerActive } from "./change-customer";
import { correctCustomer } from "./correct-customer";
import { listCustomers } from "./list-customers";
import { mergeCustomers, previewCustomerMerge, separateNumber, setMainNumber } from "./merge-customers";
import { listCustomerBills, listCustomerCalls, viewNumber } from "./view-customer";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const [A, B, C] = ["9000000001", "9000000002", "9000000003"];
const add = async (contactNumber, values = {}) =>
  createCall(admin, { values: await callValues({ contactNumber, ...values }), allowRepeat: true });
const idOf = async (mobile) => (await viewNumber(admin, { mobile })).customer.id;
const merge = async (kept, mobile) => mergeCustomers(admin, { id: await idOf(kept), mobile });
const listed = async (search = "") =>
  (await listCustomers(admin, { search, byName: true })).customers.map(({ mobile }) => mobile).sort();

test("a correction is offered to new calls, leaves old ones alone, and replaces nothing unseen", async () => {
  const call = await add(A, { customerName: "Asa", address: "1 Old Road" });
  const id = await idOf(A);
  const loaded = { name: "Asa", address: "1 Old Road", area: "" };
  await correctCustomer(admin, { id, name: "Asha Sen", loaded });
  await correctCustomer(admin, { id, name: "Asha Sen", area: "Behala", loaded });
  expect(await refusalOf(correctCustomer(admin, { id, name: "Usha", loaded }))).toMatchObject({
    kind: "conflict",
    detail: { now: { name: "Asha Sen" } },
  });
  await add(A, { customerName: "A SEN" });
  expect(await findCustomer(admin, { contactNumber: A })).toMatchObject({
    customerName: "Asha Sen",
    route: "Behala",
  });
  expect((await getCall(admin, { id: call.id })).customerName).toBe("Asa");
  expect([await listed("sha se"), await listed("usha")]).toEqual([[A], []]);
});

test("corrected details are the default buyer in the office, the API and the phone", async () => {
  const desk = await aBillingDesk({}, admin);
  const engineer = await anActor("engineer");
  await desk.call({ contactNumber: A });
  const call = await desk.call({ contactNumber: B, engineerId: engineer.id });
  await merge(A, B);
  const firm = { name: "Lake Hotel", address: "4 MG Road", gstin: KARNATAKA_GSTIN };
  await correctCustomer(admin, { id: await idOf(A), ...firm });
  expect((await desk.billsOf(call)).buyer).toMatchObject({ ...firm, state: "29" });
  expect((await myJobs(engineer, {})).jobs[0].bills.usualBuyer).toMatchObject(firm);
  expect(await desk.bill(call, 1000, { pricesIncludeTax: false })).toMatchObject({
    buyer: firm,
    igst: "180.00",
  });
  await desk.pay(call, 180);
  expect(await listCustomerBills(admin, { mobile: A })).toMatchObject({
    total: 1,
    due: "1000.00",
    unbilled: "0.00",
  });
  await sellContract(admin, await saleValues({ mobile: B, visits: 0 }));
  expect(await listCustomerBills(admin, { mobile: A })).toMatchObject({
    due: "1000.00",
    unbilled: "2400.00",
  });
  await correctCustomer(admin, { id: await idOf(A), gstin: null });
  expect((await desk.billsOf(call)).buyer.gstin).toBeNull();
  expect((await desk.bill(call, 10, { buyer: { name: "Her son" } })).buyer.name).toBe("Her son");
});

test("corrected details and the main number reach a sale, its invoice, its renewal and their offers", async () => {
  const call = await add(A, { customerName: "Asa", address: "1 Old Road" });
  const days = { from: today(), to: addDays(today(), 10) };
  const sale = { ...days, mobile: A, name: "Asa", address: "1 Old Road", serial: "SN-9", visits: 0 };
  const { id } = await sellContract(admin, await saleValues(sale));
  const firm = { name: "Lake Hotel", address: "4 MG Road" };
  await correctCustomer(admin, { id: await idOf(A), ...firm, gstin: KARNATAKA_GSTIN });
  await merge(A, B);
  await setMainNumber(admin, { id: await idOf(A), mobile: B });

  const db = await testDb();
  expect(await startSale(admin, call)).toMatchObject(firm);
  expect((await findSoldContract(db, id)).customer).toMatchObject({ ...firm, gstin: KARNATAKA_GSTIN });
  expect(await readContractStanding(db, id)).toMatchObject({ phone: B, facts: { name: firm.name } });
  expect([...(await endingValues(db, "contracts", days))]).toMatchObject([[B, { customerName: firm.name }]]);
  expect(await renewContract(admin, { id })).toMatchObject(firm);
});

test("a search for a whole mobile finds the calls on the customer's other numbers", async () => {
  const [first, second] = [await add(A), await add(B), await add(C)];
  await merge(A, B);
  const found = async (filter) => (await listCalls(admin, { filter })).calls.map(({ id }) => id).sort();
  expect(await found({ search: `+91 ${B}` })).toEqual([first.id, second.id].sort());
  expect(await found({ number: B })).toEqual([second.id]);
  expect((await findCalls(admin, { search: A })).calls).toMatchObject([{ id: first.id }, { id: second.id }]);
});

test("a merge joins calls, repeats and the open-call warning, and separating takes it all back", async () => {
  const finished = {
    callDate: "2026-02-20",
    gdDate: "2026-02-21",
    jobStatusId: await masterId("jobStatus", "Closed"),
  };
  const first = await add(A, finished);
  const second = await add(B, { customerName: "A Banerjee" });
  const repeats = async () =>
    (await listCalls(admin, { filter: { repeat: true } })).calls.map(({ id }) => id);
  expect(await repeats()).toEqual([]);
  const id = await idOf(A);
  expect((await previewCustomerMerge(admin, { id, mobile: B })).other).toMatchObject({
    calls: 1,
    numbers: [B],
  });
  await merge(A, B);
  await merge(A, B);
  expect([await listed(), await listed(B), await repeats()]).toEqual([[A], [A], [second.id]]);
  expect((await viewCall(admin, { id: second.id })).otherCalls).toMatchObject([{ id: first.id }]);
  expect((await listCustomerCalls(admin, { mobile: B })).total).toBe(2);
  const again = createCall(admin, { values: await callValues({ contactNumber: A }) });
  expect((await refusalOf(again)).detail).toMatchObject({ reason: "repeatMobile", callId: second.id });

  const setSerial = (call, indoorSerial) =>
    updateCall(admin, {
      id: call.id,
      changes: { indoorSerial },
      loaded: { indoorSerial: call.indoorSerial },
    });
  await setSerial(second, "SN-222");
  await repeats();
  const changed = await setSerial(first, "SN-111");
  expect(await repeats()).toEqual([]);
  await setSerial({ ...first, ...changed, indoorSerial: "SN-111" }, null);
  expect(await repeats()).toEqual([second.id]);

  await separateNumber(admin, { id, mobile: B });
  expect([await listed(), await repeats()]).toEqual([[A, B], []]);
  expect((await viewNumber(admin, { mobile: B })).customer.name).toBe("A Banerjee");
});

test("merges at the same moment make no chain or circle", async () => {
  for (const mobile of [A, B, C]) await add(mobile);
  const [a, b, c] = [await idOf(A), await idOf(B), await idOf(C)];
  const pairs = [
    [a, B],
    [b, A],
    [c, A],
    [b, C],
  ];
  await Promise.allSettled(pairs.map(([id, mobile]) => mergeCustomers(admin, { id, mobile })));
  const heads = await listed();
  const numbers = [];
  for (const mobile of heads)
    numbers.push(...(await viewNumber(admin, { mobile })).numbers.map(({ phone }) => phone));
  expect(numbers.sort()).toEqual([A, B, C]);
  expect(heads.length).toBeLessThan(3);
  expect((await refusalOf(merge(A, "9999999999"))).message).toMatch(/dummy/);
});

test("a refusal or deactivation covers every number, and an agreement only its own", async () => {
  await add(A);
  await add(B, { whatsappNumber: C });
  const states = () => Promise.all([A, B, C].map(async (phone) => (await consentOf(phone))?.state));
  await recordConsent(admin, { phone: A, state: "agreed" });
  await merge(A, B);
  expect(await states()).toEqual(["agreed", undefined, undefined]);
  await recordConsent(admin, { phone: B, state: "optedOut" });
  expect(await states()).toEqual(["optedOut", "optedOut", "optedOut"]);
  await recordConsent(admin, { phone: A, state: "agreed" });
  expect(await states()).toEqual(["agreed", undefined, undefined]);
  const id = await idOf(A);
  await setCustomerActive(admin, { id, active: false });
  expect((await listChatNumbers(admin, { numbers: [A, B, C].join(), marketing: false })).phones).toEqual([]);
  await recordConsent(admin, { phone: A, state: "optedOut" });
  await deleteCustomer(admin, { id });
  expect([await listed(B), await states()]).toEqual([[], ["optedOut", "optedOut", "optedOut"]]);
});

test("a new main number keeps the customer, through a dump with the old one and an undo", async () => {
  const rows = [1, 2, 3, 4, 5].map((n) => ({ "Call Number": `A-${n}`, Mobile: `900000000${n}` }));
  const imported = await importFile(admin, csvOf(...rows));
  const [id, NEW] = [await idOf(A), "9000000077"];
  await merge(A, NEW);
  expect(await setMainNumber(admin, { id, mobile: NEW })).toMatchObject({ id, mobile: NEW });
  await correctCustomer(admin, { id: await idOf(B), area: "Behala" });
  await sellContract(admin, await saleValues({ mobile: C, visits: 0 }));
  await undoImport(admin, { id: imported.id });
  await importFile(admin, csvOf({ "Call Number": "B-1", Mobile: A }));
  expect([await listed(), await idOf(A)]).toEqual([[B, C, NEW], id]);
});

test("a script reads, corrects, merges and separates", async () => {
  await add(A, { indoorSerial: "SN-111" });
  const path = `v1/customers/${await idOf(A)}`;
  expect((await api(admin, `PUT ${path}`, { name: "Asha Sen" })).body.data).toMatchObject({
    name: "Asha Sen",
    appliances: [{ brand: "Voltas", indoorSerial: "SN-111" }],
  });
  expect((await api(admin, `PUT ${path}`, { gstin: "19ABC" })).status).toBe(400);
  const send = async () => (await api(admin, `POST ${path}/merge`, { key: "k", mobile: B })).status;
  expect([await send(), await send()]).toEqual([201, 200]);
  expect((await api(admin, `GET customers?mobile_number=${B}`)).body.customers).toMatchObject([
    { mobile_number: A },
  ]);
  expect((await api(admin, `POST ${path}/separate`, { mobile: A })).status).toBe(409);
  expect((await api(admin, `POST ${path}/separate`, { mobile: B })).body.data.numbers).toHaveLength(1);
  expect(await listed()).toEqual([A]);
});
