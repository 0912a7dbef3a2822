import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { updateCall } from "@/lib/service/calls/update-call";
import { api } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf, storedCalls } from "@/lib/testing/import-files";
import { confirmFile, previewFile, stageFile } from "@/lib/testing/previews";
import { anActor, refusalOf } from "@/lib/testing/records";
import { commitImport, previewImport } from "./commit";
import { listImports } from "./history/list-imports";
import { previewUndo, undoImport } from "./history/undo-import";
import { importFile } from "./import-file";
import { correctSource, forgetSource, listSources } from "./sources/manage";

withDatabase();

let admin;
let importer;
beforeEach(async () => {
  admin = await anActor("admin");
  importer = await anActor("teamLeader", { duties: ["imports"] });
});

const UPDATE = { mode: { update: true, overwrite: true } };
const SECOND = { "Call Number": "A-2", Mobile: "9000000002" };
const withAccounts = (actor) => ({ ...actor, duties: ["imports", "accounts"] });
const fieldsOf = ({ columns }) => Object.fromEntries(columns.map(({ heading, field }) => [heading, field]));

test("without accounts, Part II columns are left out and named, and accounts adds them from the same file", async () => {
  await confirmFile(admin, csvOf({ "Service Charge": "7391" }));
  const file = csvOf(
    { "Service Charge": "8642", Remarks: "Noisy fan" },
    { ...SECOND, "Service Charge": "not a sum", Incentive: "8642", "Total Amount": "1" },
    { "Call Number": "A-3", Mobile: "123", "Service Charge": "8642" },
  );
  const { preview, confirm } = await previewFile(importer, file, UPDATE);
  const result = await confirm();
  expect(result.counts).toMatchObject({ created: 1, updated: 1, rejected: 1 });
  expect(preview.warnings[0]).toContain(
    "Part II columns are left out: Service Charge, Incentive, Total Amount.",
  );
  const rejected = utils.sheet_to_csv(read(result.rejectedBytes()).Sheets["Rejected rows"]);
  expect(rejected).toContain("A-3");
  expect(JSON.stringify([preview, result, rejected])).not.toMatch(/7391|8642/);
  expect(await storedCalls()).toMatchObject([
    { service_charge: 7391, remarks: "Noisy fan" },
    { service_charge: null, incentive: null },
  ]);

  await confirmFile(withAccounts(importer), csvOf({ "Service Charge": "8642" }), UPDATE);
  expect((await storedCall("A-1")).serviceCharge).toBe("8642.00");
});

test("the upload route reads a file in the same way", async () => {
  const body = new FormData();
  body.set("file", new File([csvOf({ "Commission IW": "90" }).bytes], "calls.csv"));
  const reply = await api(importer, "POST calldetails/uploadexcel", body);
  expect(reply.body).toMatchObject({ ignoredColumns: ["Commission IW"] });
  expect(await storedCalls()).toMatchObject([{ commission_iw: null }]);
});

test("a Part II change that is held back for accounts is still listed after his import", async () => {
  await confirmFile(admin, csvOf({ "Service Charge": "300" }));
  await updateCall(admin, { id: (await storedCall("A-1")).id, changes: { serviceCharge: "350" } });
  const file = csvOf({ "Service Charge": "400" });
  const cautious = { mode: { update: true } };
  await confirmFile(admin, file, cautious);
  await confirmFile(importer, file, cautious);
  const { preview } = await previewFile(admin, file, cautious);
  expect(preview.changes).toMatchObject([
    { field: "serviceCharge", from: "350.00", to: "400.00", held: "edited" },
  ]);
});

test("losing accounts between the preview and the commit stops the import", async () => {
  const { staged } = await stageFile(withAccounts(importer), csvOf({ "Service Charge": "300" }));
  for (const step of [previewImport, commitImport]) {
    expect((await refusalOf(step(importer, staged))).message).toContain("no longer have the accounts duty");
  }
  expect(await storedCalls()).toEqual([]);
});

test("saying that cash is settled, or that a brand pays, takes that duty", async () => {
  const file = csvOf({ Status: "Closed", Warranty: "Gold Plan", "Receive from Engineer": "500" });
  const brandPays = [{ name: "Gold Plan", pays: true }];
  expect((await refusalOf(confirmFile(importer, file, { settled: true }))).message).toContain("cash duty");
  expect((await refusalOf(confirmFile(importer, file, { brandPays }))).message).toContain("accounts duty");
  const onAllDuties = { ...importer, duties: ["imports", "cash", "accounts"] };
  const { closedCash } = await confirmFile(onAllDuties, file, { settled: true, brandPays });
  expect(closedCash).toMatchObject({ amount: "500.00", settled: true });
});

test("without cash, a file cannot lower an engineer's debt, and the changes wait for someone who has it", async () => {
  await anActor("engineer", { name: "Ravi Das" });
  const job = { Engineer: "Ravi Das", "Receive from Engineer": "500" };
  const third = { "Call Number": "A-3", Mobile: "9000000003" };
  await confirmFile(admin, csvOf(job, { ...job, ...SECOND }, { ...third, Engineer: "Ravi Das" }));
  const file = csvOf(
    { ...job, "Receive from Engineer": "100" },
    { ...job, ...SECOND, "Actual Receive": "500" },
    { ...job, ...third, "Actual Receive": "4821" },
  );
  const holds = async () => (await api(admin, "GET v1/cash")).body.data[0].holds;
  const { changes } = await confirmFile(importer, file, { ...UPDATE, accepted: [{ line: 2 }, { line: 3 }] });
  expect(changes.filter(({ held }) => held)).toMatchObject([
    { line: 2, field: "collected", reason: "cashDuty" },
    { line: 3, field: "actualReceive", reason: "cashDuty" },
  ]);
  expect(await holds()).toBe("1500.00");

  await confirmFile({ ...importer, duties: ["imports", "cash"] }, file, UPDATE);
  expect(await holds()).toBe("600.00");
});

test("he undoes only his own imports, and one that set Part II only while he has accounts", async () => {
  const colleague = await anActor("teamLeader", { duties: ["imports"] });
  const row = (number, more = {}) =>
    csvOf({ "Call Number": `A-${number}`, Mobile: `900000000${number}`, ...more });
  const others = [await confirmFile(admin, row(1)), await confirmFile(colleague, row(2))];
  const priced = await confirmFile(withAccounts(importer), row(3, { Incentive: "50" }));
  const own = await confirmFile(importer, row(4, { Incentive: "50" }));
  const { rows } = await listImports(importer, {});
  expect(rows.filter(({ mayUndo }) => mayUndo).map(({ id }) => id)).toEqual([own.id]);
  for (const { id } of [...others, priced]) {
    for (const step of [previewUndo, undoImport]) {
      expect((await refusalOf(step(importer, { id }))).kind).toBe("forbidden");
    }
  }
  await undoImport(importer, own);
  await undoImport(withAccounts(importer), priced);
  expect((await storedCalls()).map((call) => call.call_number)).toEqual(["A-1", "A-2"]);
});

test("his import teaches a source its other columns, and leaves Part II as it was", async () => {
  const cells = { Labour: "300", Incentive: "50", Bonus: "20", Zone: "North" };
  await confirmFile(admin, csvOf(cells), { choices: { matches: { "0:labour": "serviceCharge" } } });
  const matches = {
    "0:labour": "remarks",
    "0:incentive": "parts",
    "0:bonus": "commissionIw",
    "0:zone": "route",
  };
  await confirmFile(importer, csvOf({ ...cells, ...SECOND }), { choices: { matches } });
  expect(fieldsOf((await listSources(admin, {}))[0])).toMatchObject({
    Labour: "serviceCharge",
    Incentive: "incentive",
    Bonus: null,
    Zone: "route",
  });

  await importFile(admin, csvOf({ ...cells, "Call Number": "A-3", Mobile: "9000000003" }));
  expect(await storedCall("A-3")).toMatchObject({
    serviceCharge: "300.00",
    incentive: "50.00",
    commissionIw: null,
    remarks: null,
    parts: null,
    route: "North",
  });
});

test("he corrects and forgets a source, except where that changes how Part II is read", async () => {
  await confirmFile(importer, csvOf({ Incentive: "50", Labour: "300", Zone: "North" }));
  const [{ id }] = await listSources(importer, {});
  const point = (actor, key, field) => correctSource(actor, { id, column: { key, field } });
  await point(importer, "0:zone", "route");
  expect((await refusalOf(point(importer, "0:incentive", "remarks"))).kind).toBe("forbidden");
  expect((await refusalOf(point(importer, "0:labour", "serviceCharge"))).kind).toBe("forbidden");

  await point(admin, "0:labour", "approval");
  expect((await refusalOf(forgetSource(importer, { id }))).kind).toBe("forbidden");
  await point(admin, "0:labour", null);
  await forgetSource(importer, { id });
  expect(await listSources(importer, {})).toEqual([]);
});
