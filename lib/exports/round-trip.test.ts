import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { createCall } from "@/lib/calls/create-call";
import { ALL_FIELDS, isMasterField } from "@/lib/calls/fields";
import { importFile } from "@/lib/imports/import-file";
import { resetDatabase, withDatabase } from "@/lib/testing/database";
import { sampleFile } from "@/lib/testing/import-files";
import { anActor, callValues, masterId } from "@/lib/testing/records";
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
  });
  await add({
    contactNumber: "9123400002",
    callNumber: "TOTAL",
    route: "N/A",
    remarks: "-",
    parts: "null",
    actualReceive: "NA",
  });
}

const asCsv = (workbook) => Buffer.from(utils.sheet_to_csv(read(workbook).Sheets["Call Details"]));

describe.each([
  ["export.xlsx", (workbook) => workbook],
  ["export.csv", asCsv],
])("importing %s into an empty database", (name, save) => {
  async function expectSameCalls(admin, count) {
    const before = await allCalls(admin);
    expect(before).toHaveLength(count);
    const bytes = save(await buffer(callWorkbook((await exportPage(admin, {})).pieces)));
    await resetDatabase();
    const again = await staff();
    const { counts } = await importFile(again.admin, { name, bytes });
    expect(counts).toMatchObject({ created: count, rejected: 0, warnings: 0 });
    expect(await allCalls(again.admin)).toEqual(before);
  }

  test("gives the same awkward values", async () => {
    const people = await staff();
    await addAwkwardCalls(people);
    await importFile(people.admin, sampleFile("calls-clean.csv"));
    await expectSameCalls(people.admin, 12);
  });

  test.skipIf(!fs.existsSync(OPEN_REPAIR))("gives the same 1,033 real repairs", async () => {
    const { admin } = await staff();
    await importFile(admin, { name: "calls.csv", bytes: fs.readFileSync(OPEN_REPAIR) });
    await expectSameCalls(admin, 1033);
  });
});
