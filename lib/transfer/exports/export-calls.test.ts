import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { read, utils } from "xlsx";
import { GUEST, type SignedIn } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { ALL_FIELDS, CALL_FIELDS } from "@/lib/service/calls/fields";
import { updateCall } from "@/lib/service/calls/update-call";
import { testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues, refusalOf } from "@/lib/testing/records";
import { callWorkbook } from "./call-workbook";
import { exportBatch, exportPage, planExport } from "./export-calls";

withDatabase();

let admin: SignedIn;
beforeEach(async () => {
  admin = await anActor("admin");
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const add = async (values) => createCall(admin, { values: await callValues(values) });

async function firstRow() {
  const [batch] = await planExport(admin, {});
  const sheet = read(await buffer(callWorkbook(await exportBatch(admin, batch))), { dense: true }).Sheets[
    "Call Details"
  ];
  const [headings] = utils.sheet_to_json(sheet, { header: 1 });
  return Object.fromEntries(headings.map((heading, index) => [heading, sheet["!data"][1][index]]));
}

async function idsOf(pieces, idOf = (row) => Number(row[ALL_FIELDS.indexOf("tat")])) {
  const ids = [];
  for await (const rows of pieces) ids.push(...rows.map(idOf));
  return ids;
}

test("every field is under its label: dates as dates, money as numbers, the rest as text", async () => {
  await add({
    engineerId: (await anActor("engineer", { phone: "0123456789" })).id,
    contactNumber: "9000000001",
    indoorSerial: "123456789012345678901",
    remarks: "=8 units",
    actualReceive: "500",
    collected: "125000.5",
    tat: 4,
    pincode: "411028",
    dueAt: "2026-04-02T19:00:00Z",
  });
  const row = await firstRow();
  expect(Object.keys(row)).toEqual([
    ...ALL_FIELDS.slice(0, ALL_FIELDS.indexOf("pincode")).map((field) => CALL_FIELDS[field].label),
    "Engineer Mobile",
    "Pincode",
    "Due by",
    "Actual Receive Is",
    "Work Done",
  ]);
  expect(row).toMatchObject({
    "Brand Name": { t: "s", v: "Voltas" },
    "Contact Number": { t: "s", v: "9000000001" },
    "Engineer Mobile": { t: "s", v: "0123456789" },
    "IDU Serial No": { t: "s", v: "123456789012345678901" },
    Remarks: { t: "s", v: "=8 units" },
    "Actual Receive": { t: "s", v: "500" },
    "Amount Received": { t: "n", v: 125000.5 },
    TAT: { t: "n", v: 4 },
    "GD Date": undefined,
    Pincode: { t: "s", v: "411028" },
    "Due by": { t: "n", w: "03/04/2026 00:30" },
  });
});

test.each(["Asia/Kolkata", "UTC", "America/Los_Angeles"])(
  "1 April is 01/04/2026 on a server in %s",
  async (zone) => {
    vi.stubEnv("TZ", zone);
    await add({ callDate: "2026-04-01" });
    expect((await firstRow())["Call Date"]).toMatchObject({ t: "n", v: 46113, w: "01/04/2026" });
  },
);

test("files are named by the business's clock, or as filtered", async () => {
  await add();
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-09T19:00:05Z") });
  const names = async (filter) => (await planExport(admin, { filter })).map(({ fileName }) => fileName);
  expect(await names({ search: "", notClosed: false, brandId: null })).toEqual([
    "call_details_2026-03-10_00-30-05_Batch1.xlsx",
  ]);
  expect(await names({ notClosed: true })).toEqual(["Filtered_Call_Details.xlsx"]);
  expect(await names({ followUp: true })).toEqual([]);
});

test("only an admin exports", async () => {
  const leader = await anActor("teamLeader");
  for (const operation of [planExport, exportBatch, exportPage]) {
    expect((await refusalOf(operation(leader, { lastId: 1 }))).kind).toBe("forbidden");
    expect((await refusalOf(operation(GUEST, { lastId: 1 }))).kind).toBe("unauthenticated");
  }
});

test("batches neither repeat nor drop a call while others add, edit and delete", async () => {
  // A sheet has no ids, so each call carries its own as its TAT.
  const { id: first } = await add();
  await updateCall(admin, { id: first, changes: { tat: first } });
  await (await testDb()).execute(sql`
    insert into calls (tat, call_date, customer_name, contact_number, brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
    select tat + n, call_date, 'A', contact_number, brand_id, product_id, warranty_id, service_type_id, job_status_id, closed
    from calls, generate_series(1, 40002) n`);
  const filter = { notClosed: true };
  const batches = await planExport(admin, { filter });
  expect(batches.map(({ count, fileName }) => [count, fileName.slice(-11)])).toEqual([
    [40_000, "Batch1.xlsx"],
    [3, "Batch2.xlsx"],
  ]);
  expect(await idsOf((await exportPage(admin, { skip: 40_001 })).pieces, ({ id }) => id)).toEqual([
    first + 40_001,
    first + 40_002,
  ]);

  const exported = await idsOf(await exportBatch(admin, { filter, ...batches[0] }));
  await deleteCall(admin, { id: first });
  await updateCall(admin, { id: first + 40_001, changes: { gdDate: "2026-03-09" } });
  await add();
  exported.push(...(await idsOf(await exportBatch(admin, { filter, ...batches[1] }))));
  expect(exported).toEqual(Array.from({ length: 40_003 }, (_, index) => first + index));
});
