import { sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { queryRows } from "@/db/connection";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import type { Actor } from "@/lib/platform/access/actor";
import { actAs } from "@/lib/platform/access/operation";
import { viewCall } from "@/lib/service/calls/get-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { csvOf, sampleFile, storedCalls } from "@/lib/testing/import-files";
import { holdOpen, untilWaiting } from "@/lib/testing/locks";
import { anActor, masterId } from "@/lib/testing/records";
import { importFile } from "../import-file";
import { listImports } from "./list-imports";
import { planUndo } from "./plan-undo";
import { previewUndo, undoImport } from "./undo-import";
import { removeUnusedMasters } from "./unused-masters";

withDatabase();

let admin: Actor;
beforeEach(async () => {
  admin = await anActor("admin", { name: "Meera Sen" });
});

const numbered = (number, change = {}) => ({ "Call Number": number, ...change });
const add = (...rows) => importFile(admin, csvOf(...rows));
const update = (...rows) => importFile(admin, { ...csvOf(...rows), update: true });
const values = async () => (await storedCalls()).map(({ version: _, ...call }) => call);
const numbers = async () => (await storedCalls()).map((call) => call.call_number);
const names = async (table) =>
  (await queryRows(await testDb(), sql.raw(`select name from ${table} order by name`))).map(
    ({ name }) => name,
  );

async function edit(number, assignment) {
  await (await testDb()).transaction(async (tx) => {
    await actAs(tx, admin);
    await tx.execute(sql`update calls set ${sql.raw(assignment)} where call_number = ${number}`);
  });
}

test("undo removes the created calls and the masters left unused, as its preview said", async () => {
  await add(numbered("OLD"));
  const before = {
    calls: await storedCalls(),
    brands: await names("brands"),
    statuses: await names("job_statuses"),
  };
  const { id } = await importFile(admin, sampleFile("calls-clean.csv"));

  const preview = await previewUndo(admin, { id });
  expect(preview.counts).toEqual({ removed: 10, restored: 0, kept: 0 });
  expect(preview.removedMasters).toContainEqual({ kind: "brand", name: "LG" });
  expect(await numbers()).toHaveLength(11);

  expect(await undoImport(admin, { id })).toEqual({ ...preview, undoneBy: "Meera Sen" });
  expect({
    calls: await storedCalls(),
    brands: await names("brands"),
    statuses: await names("job_statuses"),
  }).toEqual(before);
  expect((await importFile(admin, sampleFile("calls-clean.csv"))).counts.created).toBe(10);
});

test("undo restores every kind of updated field, reopens the call and says so in its history", async () => {
  const { createdIds } = await add(numbered("A", { Remarks: 'Said "noisy"\nat night', NPS: "10.50" }));
  const before = await values();
  const changes = {
    Brand: "LG",
    Status: "Completed",
    Remarks: "Done",
    NPS: "99",
    "GD Date": "2026-03-05",
    TAT: "9",
  };
  const { id } = await update(numbered("A", changes));
  expect(await values()).toMatchObject([{ closed: true, brand: "LG", total_amount: 99 }]);

  expect(await undoImport(admin, { id })).toMatchObject({
    counts: { removed: 0, restored: 1, kept: 0 },
    removedMasters: expect.arrayContaining([{ kind: "jobStatus", name: "Completed" }]),
  });
  expect(await values()).toEqual(before);
  expect(await names("brands")).toEqual(["Voltas"]);
  const { history } = await viewCall(admin, { id: createdIds[0] });
  expect(history[0]).toMatchObject({ source: "undo", actorName: "Meera Sen" });
  expect(history[0].changes).toContainEqual({ field: "brandId", from: "LG", to: "Voltas" });
});

test("calls that were edited, binned or matched since are left and listed, with their masters", async () => {
  const { id } = await add(
    numbered("A", { Brand: "LG" }),
    numbered("B"),
    numbered("C"),
    numbered("D", { Brand: "Haier" }),
  );
  await edit("A", "remarks = 'Visited'");
  await edit("B", "deleted_at = now()");
  await importFile(admin, { ...csvOf(numbered("C")), name: "tuesday.csv" });

  expect(await undoImport(admin, { id })).toMatchObject({
    counts: { removed: 1, kept: 3 },
    removedMasters: [{ name: "Haier" }],
    kept: [
      { callNumber: "A", reason: "edited", by: "Meera Sen", inBin: false },
      { callNumber: "B", reason: "edited", inBin: true },
      { callNumber: "C", reason: "matched", by: "tuesday.csv" },
    ],
  });
  expect(await numbers()).toEqual(["A", "B", "C"]);
});

test("only what came after an update holds back its undo", async () => {
  const rows = (Remarks) => ["A", "B", "C"].map((number) => numbered(number, { Remarks }));
  await add(...rows("first"));
  await add(...rows("first"));
  await edit("A", "route = 'East'");
  const { id } = await update(...rows("second"));
  await edit("B", "route = 'West'");
  await update(numbered("C", { Remarks: "third" }));
  await undoImport(admin, { id });
  expect(await values()).toMatchObject([
    { remarks: "first", route: "East" },
    { remarks: "second" },
    { remarks: "third" },
  ]);
});

test("imports undone newest first leave nothing", async () => {
  const monday = await add(numbered("A"), numbered("B"));
  const tuesday = await update(numbered("A", { Status: "Closed" }), numbered("B"), numbered("C"));
  expect((await previewUndo(admin, monday)).counts).toMatchObject({ removed: 0, kept: 2 });
  await undoImport(admin, tuesday);
  await undoImport(admin, monday);
  expect([await numbers(), await names("brands")]).toEqual([[], []]);
});

test("an earlier value follows a merge, and a deleted one leaves the call alone", async () => {
  await add(numbered("A", { Brand: "Volts" }), numbered("B", { Brand: "Onida" }), numbered("C"));
  const { id } = await update(numbered("A", { Brand: "LG" }), numbered("B", { Brand: "LG" }));
  const [volts, voltas] = [await masterId("brand", "Volts"), await masterId("brand", "Voltas")];
  await mergeMaster(admin, { kind: "brand", id: volts, intoId: voltas });
  await deleteMaster(admin, { kind: "brand", id: await masterId("brand", "Onida") });

  expect((await undoImport(admin, { id })).kept).toMatchObject([{ callNumber: "B", reason: "valueGone" }]);
  expect((await values()).map(({ brand }) => brand)).toEqual(["Voltas", "LG", "Voltas"]);
});

test("a second undo, at the same moment or later, changes nothing", async () => {
  const { id } = await add(numbered("A"), numbered("B"));
  const later = await add(numbered("B"));
  const [first, second] = await Promise.all([undoImport(admin, { id }), undoImport(admin, { id })]);
  expect(second).toEqual(first);
  await undoImport(admin, later);
  expect(await undoImport(admin, { id })).toEqual(first);
  expect(await numbers()).toEqual(["B"]);
});

describe.runIf(onPostgres)("an undo beside saves", () => {
  test("waits for a save under way and keeps its call, but not for a call that it would leave anyway", async () => {
    const { id } = await add(numbered("A"), numbered("B"), numbered("C"), numbered("D"));
    await edit("A", "remarks = 'Visited'");
    const releaseA = await holdOpen("select from calls where call_number = 'A' for update");
    const release = await holdOpen(`update calls set collected = 500 where call_number = 'B';
      delete from calls where call_number = 'C'`);
    const undoing = undoImport(admin, { id });
    await untilWaiting();
    await release();
    expect((await undoing).counts).toEqual({ removed: 1, restored: 0, kept: 2 });
    await releaseA();
    expect(await numbers()).toEqual(["A", "B"]);
  });

  test("leaves a brand that someone is using at that moment", async () => {
    await add(numbered("OLD"));
    const { id } = await add(numbered("A", { Brand: "LG" }), numbered("B", { Brand: "Haier" }));
    const release = await holdOpen(
      "update calls set brand_id = (select id from brands where name = 'LG') where call_number = 'OLD'",
    );
    const report = await undoImport(admin, { id });
    await release();
    expect(report).toMatchObject({ counts: { removed: 2 }, removedMasters: [{ name: "Haier" }] });
    expect(await values()).toMatchObject([{ call_number: "OLD", brand: "LG" }]);
  });
});

test("removing many masters of every kind does not read the calls once for each", async () => {
  const db = await testDb();
  const columns = ["Brand", "Product", "Warranty", "Service Type", "Status"];
  const own = (n) => Object.fromEntries(columns.map((column) => [column, `Name ${n}`]));
  const { id } = await add(...Array.from({ length: 40 }, (_, n) => numbered(`A-${n}`, own(n))));
  const { removed, scans } = await db.transaction(async (tx) => {
    const [{ created_master_ids: masters }] = await queryRows(
      tx,
      sql`select * from imports where id = ${id}`,
    );
    await planUndo(tx, id);
    await tx.execute("delete from calls");
    const read = sql`select seq_scan::int + (select sum(pg_stat_get_xact_numscans(indexrelid))::int from pg_index
        where indrelid = relid and indexrelid::regclass::text !~ 'brand|product|warranty|service_type|job_status') as count
      from pg_stat_xact_user_tables where relname = 'calls'`;
    const [before] = await queryRows(tx, read);
    const removed = await removeUnusedMasters(tx, masters);
    return { removed, scans: (await queryRows(tx, read))[0].count - before.count };
  });
  expect(removed).toHaveLength(200);
  expect(scans).toBeLessThan(20);
});

test("the history lists finished imports, newest first", async () => {
  const first = await add(numbered("A"), numbered("B", { Mobile: "1" }), numbered("D"));
  await update(numbered("A", { Remarks: "Done" }));
  const dry = await importFile(admin, { ...csvOf(numbered("C")), dryRun: true });
  await undoImport(admin, first);
  expect(await listImports(admin, { page: 9 })).toMatchObject({
    page: 1,
    total: 2,
    rows: [
      { actorName: "Meera Sen", fileName: "calls.csv", counts: { updated: 1 }, undoneAt: null },
      { counts: { read: 3, created: 2, rejected: 1 }, undoneAt: expect.any(String) },
    ],
  });
  await expect(undoImport(admin, dry)).rejects.toThrow("no such import");
});
