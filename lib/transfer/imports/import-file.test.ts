import fs from "node:fs";
import { sql } from "drizzle-orm";
import Papa from "papaparse";
import { afterEach, describe, expect, test, vi } from "vitest";
import { queryRows } from "@/db/connection";
import { SYSTEM } from "@/lib/platform/access/actor";
import { onPostgres, resetDatabase, testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, fileOf, prepareFile, sampleFile, storedCalls } from "@/lib/testing/import-files";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { commitImport, previewImport } from "./commit";
import { importFile } from "./import-file";
import { cancelImport, stagePiece, startImport } from "./staging";

withDatabase();
afterEach(() => vi.useRealTimers());

const OPEN_REPAIR = "../shared/samples/open-repair-calls.csv";
const run = (...rows) => importFile(SYSTEM, csvOf(...rows));
const select = async (text) => queryRows(await testDb(), sql.raw(text));
const count = async (from) => (await select(`select count(*)::int as n from ${from}`))[0].n;

describe("the samples", () => {
  test("the clean file gives ten calls and their figures", async () => {
    const report = await importFile(SYSTEM, sampleFile("calls-clean.csv"));
    expect(report.counts).toEqual({
      read: 10,
      created: 10,
      updated: 0,
      duplicates: 0,
      rejected: 0,
      repeatCustomers: 1,
      warnings: 0,
    });
    expect(report.repeatCustomers).toMatchObject([{ contactNumber: "6000000005", line: 7 }]);
    expect(report.createdMasters.brand).toEqual(["Voltas", "LG", "Daikin", "Whirlpool"]);
    expect(report.createdIds).toHaveLength(10);
    expect(await count("calls where not closed")).toBe(4);
    expect(await count("calls where follow_up_date is not null")).toBe(2);
    expect(await count("calls where commission_ow is null")).toBe(7);
    expect(await count("calls where actual_amount <> collected")).toBe(1);
    expect(await select("select sum(collected)::text from calls")).toEqual([{ sum: "140850.50" }]);
    expect((await storedCalls())[0]).toMatchObject({
      call_date: "2026-04-01",
      indoor_serial: "004512345678901234567",
      tat: 2,
    });
  });

  test("the portal dump gives the same calls, and after the clean file adds nothing", async () => {
    const withoutText = (calls) => calls.map(({ actual_receive: _, ...call }) => call);
    const report = await importFile(SYSTEM, sampleFile("calls-portal-dump.csv"));
    expect(report).toMatchObject({
      counts: { read: 10, created: 10 },
      ignoredColumns: ["Sr. No."],
      warnings: [],
    });
    const fromDump = await storedCalls();
    expect(fromDump[0].actual_receive).toBe("2,500");

    await resetDatabase();
    await importFile(SYSTEM, sampleFile("calls-clean.csv"));
    expect(withoutText(fromDump)).toEqual(withoutText(await storedCalls()));
    const again = await importFile(SYSTEM, sampleFile("calls-portal-dump.csv"));
    expect(again.counts).toMatchObject({ read: 10, created: 0, duplicates: 10, repeatCustomers: 0 });
  });

  test.skipIf(!fs.existsSync(OPEN_REPAIR))("real repair records keep their remarks", async () => {
    const text = fs.readFileSync(OPEN_REPAIR, "utf8");
    const report = await importFile(SYSTEM, fileOf(text));
    expect(report.counts).toMatchObject({ created: 1033, rejected: 0 });
    expect(await count("brands")).toBe(462);
    const written = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    expect((await storedCalls()).map((call) => call.remarks)).toEqual(
      written.map((row) => row.Remarks.trim()),
    );
  });
});

describe("duplicates", () => {
  test("a known number is a duplicate with the same brand or mobile, and rejected with neither", async () => {
    const rows = [
      { "Call Number": " a-1", Brand: "LG" },
      { Mobile: "9000000002" },
      { Brand: "LG", Mobile: "9000000003" },
    ];
    const first = await run({}, ...rows);
    expect(first.duplicates).toMatchObject([3, 4].map((line) => ({ line, found: "file", firstLine: 2 })));
    expect(first.rejected).toMatchObject([
      { line: 5, column: "Call Number", value: "A-1", reason: expect.stringContaining("line 2") },
    ]);
    expect(first.createdMasters.brand).toEqual(["Voltas"]);

    const second = await run(...rows);
    expect(second.counts).toMatchObject({ read: 3, created: 0, duplicates: 2, rejected: 1 });
    expect(second.duplicates.map(({ found }) => found)).toEqual(["database", "database"]);
  });

  test("rows without a number match one to one", async () => {
    const bare = { "Call Number": "" };
    expect((await run(bare, bare)).counts).toMatchObject({ created: 2, repeatCustomers: 1 });
    expect((await run(bare, bare)).counts).toMatchObject({ created: 0, duplicates: 2 });
    const next = await run(bare, bare, bare, { ...bare, Product: "Fridge" });
    expect(next.counts).toMatchObject({ created: 2, duplicates: 2, repeatCustomers: 2 });
  });

  test("a call that a numbered row has matched is not matched again", async () => {
    await run({});
    expect((await run({ "Call Number": "" }, {})).counts).toMatchObject({ created: 1, duplicates: 1 });
    expect((await run({ "Call Number": "" }, {})).counts).toMatchObject({ created: 0, duplicates: 2 });
  });

  test("a call in the bin keeps its number, and makes no one a repeat customer", async () => {
    await run({});
    await select("update calls set deleted_at = now()");
    const report = await run({}, { "Call Number": "A-2" });
    expect(report).toMatchObject({
      duplicates: [{ found: "bin" }],
      repeatCustomers: [],
      counts: { created: 1 },
    });
  });

  test("two imports at once make no duplicate", async () => {
    const rows = Array.from({ length: 200 }, (_, n) => ({
      "Call Number": "",
      Mobile: `${9_000_000_000 + n}`,
    }));
    const reports = await Promise.all([run(...rows), run(...rows)]);
    expect(reports.map(({ counts }) => counts.created).sort()).toEqual([0, 200]);
  });
});

test.runIf(onPostgres)("a number saved while the import commits becomes a duplicate", async () => {
  await run({ "Call Number": "OLD" });
  let importing: ReturnType<typeof run>;
  await (await testDb()).transaction(async (form) => {
    await form.execute(sql`update calls set call_number = 'A-1'`);
    importing = run({}, { "Call Number": "A-2" });
    const waiting = "pg_stat_activity where datname = current_database() and wait_event = 'transactionid'";
    await expect.poll(() => count(waiting), { timeout: 30_000 }).toBe(1);
  });
  expect((await importing).counts).toMatchObject({ created: 1, duplicates: 1 });
});

describe("masters", () => {
  test("former names are recognised, but a present name comes first", async () => {
    await masterId("brand", "Voltas", { formerNames: ["Tata Voltas", "LG"] });
    await masterId("brand", "lg");
    const report = await run({ Brand: "TATA VOLTAS" }, { "Call Number": "A-2", Brand: "LG" });
    expect(report.createdMasters.brand).toEqual([]);
    expect((await storedCalls()).map(({ brand }) => brand)).toEqual(["Voltas", "lg"]);
  });

  test("a new status closes its calls only if its name says so", async () => {
    await run({ Status: "COMPLETED" }, { "Call Number": "A-2", Status: "Waiting" });
    expect((await storedCalls()).map(({ closed }) => closed)).toEqual([true, false]);
  });

  test("engineers match by name or mobile, and an unknown one is a warning", async () => {
    await anActor("engineer", { name: "Sunil Das", phone: "9111111111" });
    const names = ["sunil das", "+91 91111-11111", "Nobody", "N/A"];
    const report = await run(...names.map((Engineer, n) => ({ "Call Number": `E-${n}`, Engineer })));
    expect((await storedCalls()).map(({ engineer }) => engineer)).toEqual([
      "Sunil Das",
      "Sunil Das",
      null,
      null,
    ]);
    expect(report.warnings).toEqual(['Line 4: no engineer matches "Nobody". 1 call left unassigned.']);
  });
});

test("today is the business's: at 19:00 UTC on 9 March, 10 March is allowed", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-09T19:00:00Z") });
  const report = await run(
    { "Call Date": "10/03/2026" },
    { "Call Number": "A-2", "Call Date": "11/03/2026" },
  );
  expect(report.rejected).toEqual([
    { line: 3, column: "Call Date", value: "11/03/2026", reason: "Call Date cannot be in the future" },
  ]);
  expect(await storedCalls()).toMatchObject([{ call_date: "2026-03-10", tat: 1 }]);
});

test("a month-first file says so", async () => {
  const report = await run(
    { "Call Date": "03/04/2026" },
    { "Call Number": "A-2", "Call Date": "04/25/2026" },
  );
  expect((await storedCalls()).map((call) => call.call_date)).toEqual(["2026-03-04", "2026-04-25"]);
  expect(report).toMatchObject({
    dateOrder: "monthFirst",
    warnings: [expect.stringContaining("month first")],
  });
});

test("text that COPY or JSON treats specially is stored or reported, never a fault", async () => {
  const Remarks = "a\tb\\N\n\\.\n'; --";
  const report = await run({ Remarks, Parts: "\\N" }, { "Call Number": "A-2", Remarks: "nul\0" });
  expect(await storedCalls()).toMatchObject([{ remarks: Remarks, parts: "\\N" }]);
  expect(report.rejected).toMatchObject([{ column: "Remarks", value: "nul\uFFFD" }]);
});

test("history names who imported, and which import", async () => {
  const admin = await anActor("admin");
  const { id } = await importFile(admin, csvOf({}));
  expect(await select("select actor_name, source, import_id from call_history")).toEqual([
    { actor_name: admin.name, source: "import", import_id: id },
  ]);
});

test("a team leader may not import", async () => {
  expect((await refusalOf(importFile(await anActor("teamLeader"), csvOf({})))).kind).toBe("forbidden");
});

describe("pieces", () => {
  async function staged(actor = SYSTEM) {
    const { plan, rowCount, pieces } = await prepareFile(sampleFile("calls-clean.csv"));
    const { id } = await startImport(actor, { fileName: "calls.csv", plan, rowCount });
    const piece = { id, number: 0, rows: pieces[0] };
    await stagePiece(actor, piece);
    return { id, piece, plan };
  }

  test("a repeated piece or commit is harmless", async () => {
    const { id, piece } = await staged();
    await stagePiece(SYSTEM, piece);
    const report = await commitImport(SYSTEM, { id, pieces: 1 });
    expect(report.counts).toMatchObject({ read: 10, created: 10 });
    expect(await commitImport(SYSTEM, { id, pieces: 1 })).toEqual(report);
    expect([await count("calls"), await count("import_rows")]).toEqual([10, 0]);
  });

  test("a missing piece stops the commit", async () => {
    const { id } = await staged();
    expect((await refusalOf(commitImport(SYSTEM, { id, pieces: 2 }))).message).toMatch(/did not arrive/);
    expect(await count("calls")).toBe(0);
  });

  test("a preview writes nothing, and agrees with the commit", async () => {
    const { id } = await staged();
    const {
      samples,
      waitSeconds: _,
      historySeen: __,
      ...preview
    } = await previewImport(SYSTEM, { id, pieces: 1 });
    expect(samples[0]).toMatchObject({ line: 2, callDate: "2026-04-01", brandId: "Voltas" });
    expect([await count("calls"), await count("brands")]).toEqual([0, 0]);
    expect(await commitImport(SYSTEM, { id, pieces: 1 })).toMatchObject(preview);
  });

  test("a failure while writing leaves neither calls nor masters", async () => {
    const { id } = await staged();
    await select("update import_rows set contact_number = 'x' where line = 9");
    await expect(commitImport(SYSTEM, { id, pieces: 1 })).rejects.toThrow();
    expect([await count("calls"), await count("brands")]).toEqual([0, 0]);
  });

  test("cancelled and abandoned imports are cleared away", async () => {
    await staged();
    await select("update imports set created_at = now() - interval '25 hours'");
    const { id } = await staged();
    expect(await count("import_rows")).toBe(10);
    await cancelImport(SYSTEM, { id });
    expect([await count("imports"), await count("import_rows")]).toEqual([0, 0]);
  });

  test("an import belongs to whoever started it, and a damaged piece is refused", async () => {
    const { id, piece } = await staged();
    expect((await refusalOf(commitImport(await anActor("admin"), { id, pieces: 1 }))).kind).toBe("notFound");
    expect((await refusalOf(stagePiece(SYSTEM, { ...piece, rows: "[{" }))).kind).toBe("invalid");
  });

  test("too many rows are refused before any is sent", async () => {
    const { plan } = await staged();
    const rowCount = onPostgres ? 500_001 : 100_001;
    expect((await refusalOf(startImport(SYSTEM, { fileName: "big.csv", plan, rowCount }))).kind).toBe(
      "tooLarge",
    );
  });
});
