import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { tidyName } from "@/lib/directory/masters/spelling";
import { createCall } from "@/lib/service/calls/create-call";
import { ALL_FIELDS, fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { resetDatabase, withDatabase } from "@/lib/testing/database";
import { sampleFile } from "@/lib/testing/import-files";
import { anActor, callValues, masterId } from "@/lib/testing/records";
import { importFile } from "@/lib/transfer/imports/import-file";
import { isDoubtful } from "@/lib/transfer/imports/reader/cells";
import { addDays } from "@/lib/values/day";
import { cleanText, textFault } from "@/lib/values/text";
import { callWorkbook } from "./call-workbook";
import { exportPage } from "./export-calls";

withDatabase();

const OPEN_REPAIR = "../shared/samples/open-repair-calls.csv";

async function staff() {
  return { admin: await anActor("admin"), engineer: await anActor("engineer", { name: "Ravi Das" }) };
}

async function allCalls(admin) {
  const rows = [];
  for await (const calls of (await exportPage(admin, {})).pieces) rows.push(...calls);
  return rows.map((call) => ({
    closed: call.closed,
    ...Object.fromEntries(
      ALL_FIELDS.map((field) => [field, isMasterField(field) ? call.names[field] : call[field]]),
    ),
  }));
}

async function addAwkwardCalls({ admin, engineer }) {
  const add = async (values) => createCall(admin, { values: await callValues(values), allowRepeat: true });
  await add({
    callNumber: "000123",
    callDate: "2026-04-01",
    visitDate: "2026-04-02",
    gdDate: "2026-04-03",
    purchaseDate: "1999-12-11",
    followUpDate: "2030-01-02",
    commissionDate: "2026-05-04",
    customerName: "सुनीता দেবী",
    address: '12, "Lake" Road\nKolkata <700029> & co',
    contactNumber: "9123400002",
    whatsappNumber: "0123456789",
    engineerId: engineer.id,
    jobStatusId: await masterId("jobStatus", "Closed"),
    remarks: "=8 units\u0007 _x0041_\ttab",
    parts: "'+fan",
    modelNumber: "1E5",
    indoorSerial: "123456789012345678901",
    outdoorSerial: "03/04",
    actualReceive: "₹1,25,000",
    collected: "9999999999.99",
    commissionOw: "0",
    serviceCharge: "0.1",
    incentive: "0.2",
    nps: "-25",
    approval: "1234567.5",
    advance: "100",
    commissionIw: "1.01",
    partAmount: "75",
    pincode: "411028",
    dueAt: "2026-04-03T00:00:00+05:30",
  });
  await add({
    contactNumber: "9123400002",
    callNumber: "TOTAL",
    dueAt: "2026-12-04T17:20:00+05:30",
    route: "N/A",
    remarks: "-",
    workDone: "=2 joints brazed\nগ্যাস ভরা হয়েছে",
    parts: "null",
    actualReceive: "NA",
  });
}

const LOOKALIKES = ["N/A", "-", "nil", "4.5E+15", "#N/A", "#REF!", "Unassigned"];
const AWKWARD = [
  '="x"',
  '="007"',
  "Total",
  "Call Number",
  "sep=;",
  "TRUE",
  "1/2",
  "'",
  "&amp;",
  "_x000D_",
  "Ã©",
  "<t>",
];

/** Saved as CSV, a lookalike cannot be told from a spreadsheet's damage, so only a workbook must keep those. */
function anyCalls(inWorkbook) {
  const whole = fc.constantFrom(...AWKWARD, ...(inWorkbook ? LOOKALIKES : []));
  const unit = fc.oneof(
    fc.constantFrom(...'",;\t\n\r \\=_<&', ...AWKWARD),
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.string({ unit: "binary-ascii", maxLength: 1 }),
  );
  const text = fc
    .oneof(whole, fc.string({ unit, maxLength: 12 }))
    .map(cleanText)
    .filter((value) => value !== "" && !textFault(value, 200) && (inWorkbook || !isDoubtful(value)));
  const money = fc.integer({ min: -1e8, max: 1e8 }).map((paise) => (paise / 100).toFixed(2));
  const day = fc.integer({ min: 0, max: 45_000 }).map((days) => addDays("1900-01-01", days));
  const texts = ALL_FIELDS.filter((field) => fieldInfo(field).kind === "text").map((field) => [field, text]);
  const call = fc.record({
    ...Object.fromEntries(texts),
    brand: text,
    collected: money,
    nps: money,
    purchaseDate: day,
  });
  return fc.uniqueArray(call, {
    minLength: 30,
    maxLength: 30,
    selector: ({ callNumber }) => callNumber.toLowerCase(),
  });
}

const asCsv = (workbook) => Buffer.from(utils.sheet_to_csv(read(workbook).Sheets["Call Details"]));

describe.each([
  ["export.xlsx", (workbook) => workbook],
  ["export.csv", asCsv],
])("importing %s into an empty database", (name, save) => {
  async function expectSameCalls(admin, count, warnings = 0) {
    const before = await allCalls(admin);
    expect(before).toHaveLength(count);
    const bytes = save(await buffer(callWorkbook((await exportPage(admin, {})).sheetRows)));
    await resetDatabase();
    const again = await staff();
    const { counts } = await importFile(again.admin, { name, bytes });
    expect(counts).toMatchObject({ created: count, rejected: 0, warnings });
    expect(await allCalls(again.admin)).toEqual(before);
  }

  test("gives the same awkward values", async () => {
    const people = await staff();
    await addAwkwardCalls(people);
    await importFile(people.admin, sampleFile("calls-clean.csv"));
    await expectSameCalls(people.admin, 12);
  });

  test(
    "gives the same calls whatever their text",
    () =>
      fc.assert(
        fc.asyncProperty(anyCalls(name.endsWith(".xlsx")), async (calls) => {
          await resetDatabase();
          const { admin } = await staff();
          for (const { brand, ...values } of calls) {
            const brandId = await masterId("brand", tidyName(brand));
            await createCall(admin, { values: await callValues({ ...values, brandId }), allowRepeat: true });
          }
          await expectSameCalls(admin, calls.length, expect.any(Number));
        }),
        { seed: 4, numRuns: 4, endOnFailure: true },
      ),
    60_000,
  );

  test.skipIf(!fs.existsSync(OPEN_REPAIR))("gives the same 1,033 real repairs", async () => {
    const { admin } = await staff();
    await importFile(admin, { name: "calls.csv", bytes: fs.readFileSync(OPEN_REPAIR) });
    await expectSameCalls(admin, 1033);
  });
});
