import { beforeEach, expect, test } from "vitest";
import { updateEngineer } from "@/lib/directory/masters/engineers";
import { listMasters } from "@/lib/directory/masters/list-masters";
import { updateMaster } from "@/lib/directory/masters/update-master";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf, storedCalls } from "@/lib/testing/import-files";
import { confirmFile, previewFile } from "@/lib/testing/previews";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { undoImport } from "../history/undo-import";
import { importFile } from "../import-file";
import { correctSource, forgetSource, listSources, listSourceValues } from "./manage";

withDatabase();

let admin;
beforeEach(async () => {
  admin = await anActor("admin");
});

const ROW = { Ref: "R-1", Date: "01/03/2026", Customer: "Asha", Mobile: "9000000001", Product: "RAC" };
const REST = { Warranty: "In", "Call Type": "PMS", Status: "Received", Area: "North" };
const dumpOf = (name, row) => fileOf(`${Object.keys(row)}\n${Object.values(row)}`, name);
const usual = (name, row = {}) => dumpOf(name, { ...ROW, ...REST, ...row });
const choices = { matches: { "0:ref": "callNumber" }, fillIns: { brandId: "LG" } };
const teach = (answers = {}) => confirmFile(admin, usual("lg.csv"), { choices, ...answers });
const names = async () => (await listSources(admin, {})).map(({ name }) => name);

test("a source keeps its columns and words through an added, a dropped and a moved column", async () => {
  await teach();
  const { Area: _, ...fewer } = REST;
  await importFile(admin, dumpOf("monday.csv", { ...ROW, ...REST, Ref: "R-2", Ageing: "1" }));
  await importFile(admin, dumpOf("tuesday.csv", { ...fewer, ...ROW, Ref: "R-3" }));
  const ours = { brand: "LG", product: "Air Conditioner", warranty: "In Warranty", service_type: "Service" };
  expect(await storedCalls()).toMatchObject(
    ["R-1", "R-2", "R-3"].map((number) => ({ ...ours, call_number: number, job_status: "Open" })),
  );
  expect(await names()).toEqual(["LG portal"]);
});

test("another brand's file with the same headings is not taken for it", async () => {
  await teach();
  await expect(importFile(admin, usual("voltas.csv"))).rejects.toThrow("no column for: Brand Name");
  await confirmFile(admin, usual("voltas.csv", { Mobile: "9000000002" }));
  expect(await names()).toEqual(["Voltas portal", "LG portal"]);
  await expect(importFile(admin, usual("report.csv"))).rejects.toThrow("from Voltas portal or LG portal");
});

test("an added column takes no field from an old one, and a lost column or a wrong brand is named", async () => {
  await teach();
  const added = await importFile(admin, usual("lg.csv", { "Call Number": "X", "Call Date": "02/03/2026" }));
  expect(added.counts).toMatchObject({ created: 0, duplicates: 1 });
  const [{ id }] = await listSources(admin, {});
  await correctSource(admin, { id, fillIn: { field: "brandId", value: "Haier" } });
  const { Area: _, ...fewer } = REST;
  expect(
    (await importFile(admin, dumpOf("lg.csv", { ...ROW, ...fewer, "Call Number": "X" }))).warnings,
  ).toEqual(
    expect.arrayContaining([
      'LG portal gave Route in the column "Area", which this file lacks.',
      "1 call of this file is already here as LG, but its new calls get the brand Haier. Check the source.",
    ]),
  );
});

test("two files of a new source, previewed together, make one source", async () => {
  const first = await previewFile(admin, usual("lg.csv"), { choices });
  const second = await previewFile(admin, usual("lg 2.csv", { Ref: "R-2" }), { choices });
  await Promise.all([first.confirm(), second.confirm()]);
  expect(await names()).toEqual(["LG portal"]);
});

test("with nobody looking, a taught source's new word is guessed and named, and an untaught one's is created", async () => {
  await teach();
  const report = await importFile(admin, {
    ...usual("lg.csv", { Status: "Repair Completed" }),
    update: true,
  });
  expect(report.warnings).toEqual(['"Repair Completed" is new from this source, and was read as Closed.']);
  const untaught = await importFile(
    admin,
    csvOf({ Product: "W/M", Status: "Repair Completed", Warranty: "In" }),
  );
  expect(untaught.warnings).toEqual([
    '"Repair Completed" is a new status, and was taken to close its calls.',
  ]);
  expect(await storedCalls()).toMatchObject([
    { job_status: "Closed" },
    { product: "W/M", job_status: "Repair Completed", closed: true },
  ]);
});

test("what an import creates is as answered, and is offered to neither engineers nor customers", async () => {
  const own = (kind, written) => ({ kind, written, target: written });
  await teach({
    values: [own("warranty", "In"), own("serviceType", "PMS"), own("jobStatus", "Received")],
    brandPays: [{ name: "In", pays: false }],
  });
  const created = async (kind, name) => (await listMasters(admin, { kind })).find((one) => one.name === name);
  expect(await created("warranty", "In")).toMatchObject({ brandPays: false });
  expect(await created("serviceType", "PMS")).toMatchObject({ bookable: false });
  expect(await created("jobStatus", "Received")).toMatchObject({ forEngineers: false, outcome: "open" });
});

test("an engineer's name in a portal is remembered by his mobile, even beside a namesake", async () => {
  await anActor("engineer", { name: "Sunil Das" });
  const { id } = await anActor("engineer", { name: "Sunil Das", phone: "9111111111" });
  const values = [{ kind: "engineer", written: "SUNIL D", target: "9111111111" }];
  await confirmFile(admin, csvOf({ Engineer: "SUNIL D" }), { values });
  await updateEngineer(admin, { id, name: "Sunil K Das" });
  const report = await importFile(admin, csvOf({ "Call Number": "A-2", Engineer: "Sunil  D" }));
  expect(report.warnings).toEqual([]);
  expect(await storedCalls()).toMatchObject([{ engineer: "Sunil K Das" }, { engineer: "Sunil K Das" }]);
});

test("a word follows a rename, and comes back after an undo has removed its master", async () => {
  await undoImport(admin, await teach());
  await importFile(admin, usual("lg.csv"));
  await updateMaster(admin, {
    kind: "product",
    id: await masterId("product", "Air Conditioner"),
    name: "AC",
  });
  const [{ id }] = await listSources(admin, {});
  expect(await listSourceValues(admin, { id })).toContainEqual({
    kind: "product",
    written: "RAC",
    target: "AC",
  });
  await importFile(admin, usual("lg.csv", { Ref: "R-2" }));
  expect(await storedCalls()).toMatchObject([{ product: "AC" }, { product: "AC" }]);
});

test("an admin's corrections hold from the next file, and a forgotten source is asked about afresh", async () => {
  await teach();
  await importFile(admin, csvOf({}));
  const [other, { id }] = await listSources(admin, {});
  expect((await refusalOf(correctSource(admin, { id, name: other.name.toUpperCase() }))).kind).toBe(
    "conflict",
  );
  await Promise.all([
    correctSource(admin, { id, name: "LG service portal", column: { key: "0:area", field: "address" } }),
    correctSource(admin, { id, value: { kind: "jobStatus", written: "received", target: "Closed" } }),
  ]);
  const report = await importFile(admin, { ...usual("lg.csv"), update: true });
  expect(report.source).toBe("LG service portal");
  expect((await storedCalls())[0]).toMatchObject({ address: "North", closed: true });

  const stale = await previewFile(admin, usual("lg.csv", { Ref: "R-2" }));
  await forgetSource(admin, { id });
  await forgetSource(admin, { id });
  await expect(importFile(admin, usual("lg.csv"))).rejects.toThrow("no column for: Brand Name");
  await stale.confirm();
  expect((await storedCalls()).at(-1)).toMatchObject({ call_number: "R-2", product: "Air Conditioner" });
});
