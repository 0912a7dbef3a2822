import { beforeEach, expect, test } from "vitest";
import { api, requestApi } from "@/lib/testing/api";
import { aLine, KARNATAKA_GSTIN, SELLER } from "@/lib/testing/billing";
import { aClaim } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { aCall } from "@/lib/testing/visits";

withDatabase();

let admin;
let callId;
beforeEach(async () => {
  admin = await anActor("admin");
  callId = String((await aCall(admin, { address: "12 Lake Road" })).id);
});

const post = (path, body) => api(admin, `POST v1/${path}`, { key: crypto.randomUUID(), ...body });
const posted = async (path, body) => (await post(path, body)).body.data;
const get = async (path) => (await api(admin, `GET v1/${path}`)).body.data;
const bill = (more) =>
  post("invoices", { callId, pricesIncludeTax: false, lines: [aLine("62.51")], ...more });

test("nothing is billed before the set-up, which takes a GSTIN only with its check character", async () => {
  expect([await get("billing"), await get(`calls/${callId}/bills`), (await bill()).status]).toEqual([
    null,
    null,
    409,
  ]);
  const mistyped = await api(admin, "PUT v1/billing", { ...SELLER, gstin: "24AAQCA8719H1ZD" });
  expect(mistyped).toMatchObject({
    status: 400,
    body: { error: { gstin: expect.stringContaining("typing mistake") } },
  });
  expect((await api(admin, "PUT v1/billing", { ...SELLER, terms: "30 days" })).body.data).toMatchObject({
    ...SELLER,
    scheme: "regular",
    state: "24",
  });

  await api(admin, "PUT v1/billing", { legalName: "Cool Care", address: "Surat" });
  expect(await get("billing")).toMatchObject({
    scheme: "unregistered",
    gstin: null,
    upiId: null,
    terms: "30 days",
  });
  expect((await bill()).body.data).toMatchObject({ cgst: "0.00", roundOff: "0.49", total: "63.00" });
});

test("an invoice is issued once however often it is sent, then paid, credited and listed", async () => {
  await api(admin, "PUT v1/billing", SELLER);
  const sent = await Promise.all([1, 2, 3].map(() => bill({ key: 7 })));
  expect(sent.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const { id, ...first } = sent[0].body.data;
  expect(first).toMatchObject({
    callId,
    taxable: "62.51",
    cgst: "5.63",
    sgst: "5.63",
    igst: "0.00",
    roundOff: "0.23",
    total: "74.00",
  });
  expect(first.number).toMatch(/^INV\/\d\d-\d\d\/0001$/);

  const second = (await bill({ buyer: { name: "Acme", address: "Bengaluru", gstin: KARNATAKA_GSTIN } })).body
    .data;
  expect(second).toMatchObject({ cgst: "0.00", igst: "11.25", roundOff: "0.24", buyer: { state: "29" } });
  expect((await bill({ buyer: { state: "Tamil Nadu" } })).body.data).toMatchObject({
    igst: "11.25",
    buyer: { name: "Asha Banerjee" },
  });
  expect((await bill({ lines: [aLine(10, { hsn: "" })] })).body.error).toEqual({
    hsn: "Repair labour needs its HSN or SAC code",
  });

  await post(`calls/${callId}/payments`, { amount: 74, method: "cash" });
  expect(await posted(`invoices/${second.id}/credit-notes`, { reason: "Not done" })).toMatchObject({
    total: "74.00",
    corrects: { id: second.id },
  });
  expect((await post(`invoices/${second.id}/cancel`, { reason: "Wrong" })).status).toBe(409);
  expect((await get("invoices")).map(({ state }) => state)).toEqual([
    "creditNote",
    "unpaid",
    "credited",
    "paid",
  ]);
  expect([(await get("invoices/unpaid")).length, (await get(`calls/${callId}/bills`)).due]).toEqual([
    1,
    "74.00",
  ]);
  expect(await posted(`invoices/${id}/cancel`, { reason: "Wrong" })).toMatchObject({
    state: "cancelled",
    number: first.number,
  });
});

test("a script can estimate, bill a brand, and fetch and lock a month", async () => {
  await api(admin, "PUT v1/billing", SELLER);
  const estimate = await posted(`calls/${callId}/estimates`, { lines: [aLine(500)] });
  expect(await posted(`estimates/${estimate.id}/decision`, { state: "approved" })).toMatchObject({
    version: 1,
    state: "approved",
    total: "590.00",
  });

  await aClaim(admin, "V-1");
  const { id, day } = await posted("brand-invoices", { brand: "voltas", month: "2026-03" });
  expect(await posted(`brand-invoices/${id}/receipts`, { amount: 406, tds: 7 })).toMatchObject({
    total: "413.00",
    state: "paid",
  });
  const [{ receiptId }] = await get(`brand-invoices/${id}/settlements`);
  expect((await posted(`brand-receipts/${receiptId}/reverse`)).balance).toBe("413.00");

  const month = day.slice(0, 7);
  expect((await get(`accountant/month?month=${month}`)).sums.net.total).toBe("413.00");
  const file = await requestApi(admin, `GET v1/accountant/export?month=${month}&file=tallyVouchers`);
  expect(await file.text()).toContain("<AMOUNT>-413.00</AMOUNT>");
  expect((await post("accountant/lock", { month })).status).toBe(409);
  expect(await posted("accountant/lock", { month: "2026-03" })).toEqual({ month: "2026-03", locked: true });
});
