import { sql } from "drizzle-orm";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { dispatchCalls } from "@/lib/service/calls/dispatch";
import { testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, sampleFile, storedCalls } from "@/lib/testing/import-files";
import { confirmFile, previewFile } from "@/lib/testing/previews";
import { anActor } from "@/lib/testing/records";
import { undoImport } from "./history/undo-import";
import { importFile } from "./import-file";

withDatabase();

const select = async (text) => queryRows(await testDb(), sql.raw(text));
const portalFile = (name) => ({ ...sampleFile(`portals/${name}`), name });
const owed = async () =>
  (await select("select coalesce(sum(holds), 0)::numeric(20, 2)::text as sum from balances"))[0].sum;

function tally(rows, key) {
  const counts = {};
  for (const row of rows) counts[key(row)] = (counts[key(row)] ?? 0) + 1;
  return counts;
}

test("four portals' files need no answer and no merging, and the next dump closes dispatched calls", async () => {
  const admin = await anActor("admin");
  const previews = [];
  for (const name of ["voltas.xlsx", "lg.xlsx", "whirlpool.xls", "ifb.xls"]) {
    previews.push(await previewFile(admin, portalFile(name)));
  }
  for (const { confirm } of previews) {
    expect((await confirm()).counts).toMatchObject({ created: 100, rejected: 0, warnings: 0 });
  }
  const first = await storedCalls();
  expect(tally(first, (call) => call.brand)).toEqual({ LG: 100, Voltas: 100, Whirlpool: 100, IFB: 100 });
  expect(Object.keys(tally(first, (call) => call.product)).sort()).toEqual([
    "Air Conditioner",
    "Microwave",
    "Refrigerator",
    "Washing Machine",
  ]);
  expect(
    tally(first, (call) => `${call.job_status} ${call.visit_date} ${/^411\d{3}$/.test(call.pincode)}`),
  ).toEqual({
    "Open null true": 400,
  });
  expect(tally(first, (call) => `${call.brand} ${call.warranty}`)["LG In Warranty"]).toBe(68);
  expect(
    first.filter((call) => call.call_date === "2026-04-12" && call.call_number.startsWith("00")),
  ).toHaveLength(51);
  const lg = first.find((call) => call.call_number === "RN260400000");
  expect(lg.address).toBe("Flat 463, Ganga Heights, Kondhwa, PUNE");
  expect(new Date(lg.due_at).toISOString()).toBe("2026-04-20T11:30:00.000Z");
  expect(
    await select(`select (select count(*)::int from job_statuses) as statuses,
      (select count(*)::int from warranties) as warranties, (select count(*)::int from service_types) as services`),
  ).toEqual([{ statuses: 5, warranties: 4, services: 4 }]);

  const selection = await (await testDb()).select().from(calls);
  await dispatchCalls(admin, { selection, changes: { engineerId: (await anActor("engineer")).id } });
  const report = await importFile(admin, { ...portalFile("lg-next-day.xlsx"), update: true });
  expect(report).toMatchObject({ source: "LG portal", counts: { created: 30, updated: 25, duplicates: 75 } });
  expect(tally(report.changes, ({ field, held }) => `${field} ${held}`)).toMatchObject({ "address null": 5 });
  const next = (await storedCalls()).filter((call) => call.brand === "LG");
  expect(tally(next, (call) => `${call.job_status} ${call.gd_date}`)).toEqual({
    "Closed 2026-04-20": 20,
    "Engineer Assigned null": 80,
    "Open null": 30,
  });
}, 120_000);

test("an old register invents no debt when its cash is settled, and can be undone", async () => {
  const admin = await anActor("admin");
  const crew = Papa.parse(Buffer.from(portalFile("engineers.csv").bytes).toString().trim(), {
    header: true,
  }).data;
  for (const { Name, Mobile } of crew) await anActor("engineer", { name: Name, phone: Mobile });
  const report = await confirmFile(admin, portalFile("register.xlsx"), { settled: true });
  expect(report.closedCash).toEqual({
    calls: 173,
    amount: "228050.00",
    sinceYesterday: "0.00",
    settled: true,
  });
  expect(await select("select count(*)::int, sum(collected)::text from calls where closed")).toEqual([
    { count: 500, sum: "228050.00" },
  ]);
  expect(await owed()).toBe("0.00");
  expect((await undoImport(admin, report)).counts).toEqual({ removed: 500, restored: 0, kept: 0 });
}, 120_000);

test("cash stays owed unless asked, on open calls, and on calls that were known", async () => {
  const admin = await anActor("admin");
  const closed = (number, Collected) => ({ "Call Number": number, Status: "Closed", Collected });
  await importFile(admin, csvOf(closed("A", "1"), { "Call Number": "B" }));
  const rows = [closed("B", "20"), { "Call Number": "C", Collected: "300" }, closed("D", "4000")];
  await importFile(admin, { ...csvOf(...rows), update: true, settled: true });
  expect(await owed()).toBe("321.00");
});
