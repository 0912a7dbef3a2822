import { beforeEach, expect, test } from "vitest";
import { withDatabase } from "@/lib/testing/database";
import { storedCall } from "@/lib/testing/doors";
import { csvOf, prepareFile } from "@/lib/testing/import-files";
import { figuresOf, ratesDesk } from "@/lib/testing/rates";
import { commitImport } from "../commit";
import { undoImport } from "../history/undo-import";
import { stagePiece, startImport } from "../staging";

withDatabase();

const FINISHED = { Status: "Closed", "GD Date": "2026-03-03" };
const RATED = [400, null, 100, null];
const NONE = [null, null, null, null];

let d;
beforeEach(async () => {
  d = await ratesDesk();
  await d.rate({ serviceCharge: 400, commissionPercent: 25 });
});

const call = () => storedCall("A-1");
const figures = async () => figuresOf(await call());

/** Returns the way to undo it. */
async function dump(cells, reopen = false) {
  const file = csvOf({ Warranty: "In Warranty", "GD Date": "", "Service Charge": "", ...cells });
  const { plan, rowCount, pieces } = await prepareFile(file);
  const { id } = await startImport(d.admin, { fileName: file.name, plan, rowCount });
  await stagePiece(d.admin, { id, number: 0, rows: pieces[0] });
  await commitImport(d.admin, { id, pieces: 1, mode: { update: true, reopen, overwrite: false } });
  return async () => (await undoImport(d.admin, { id })).counts;
}

test("a call imported finished waits for rates to be applied, and can still be undone", async () => {
  const undo = await dump(FINISHED);
  await dump({ ...FINISHED, "Call Number": "A-2", Mobile: "9000000002", "Service Charge": "300" });
  const other = await storedCall("A-2");
  expect(figuresOf(await d.edit(other, { gdDate: "2026-03-04" }))).toEqual([300, null, null, null]);
  expect(await figures()).toEqual(NONE);
  await d.apply();
  expect([await figures(), await d.figures(other)]).toEqual([RATED, [300, null, 75, null]]);
  expect(await undo()).toMatchObject({ removed: 1, kept: 0 });
});

test("a dump that finishes a call prices it, the next may bring its own figure, and undoing both leaves none", async () => {
  await dump({});
  const undoFinish = await dump(FINISHED);
  expect(await figures()).toEqual(RATED);
  const undoCharge = await dump({ ...FINISHED, "Service Charge": "480" });
  await d.apply();
  expect(await figures()).toEqual([480, null, 120, null]);
  await undoCharge();
  expect(await figures()).toEqual(RATED);
  expect(await undoFinish()).toMatchObject({ restored: 1, kept: 0 });
  expect([await figures(), (await call()).gdDate]).toEqual([NONE, null]);
});

test("a dump that finishes a call without its GD date has it priced when the date comes", async () => {
  await dump({});
  await dump({ Status: "Closed" });
  expect(await figures()).toEqual(NONE);
  await dump(FINISHED);
  expect(await figures()).toEqual(RATED);
});

test("undoing a dump that reopened a priced call brings back its date and figures", async () => {
  await dump({});
  await dump(FINISHED);
  const undo = await dump({}, true);
  expect([await figures(), (await call()).gdDate]).toEqual([NONE, null]);
  await undo();
  expect([await figures(), (await call()).gdDate]).toEqual([RATED, "2026-03-03"]);
});

test("undoing a dump that reopened an unpriced call does not price it", async () => {
  await dump(FINISHED);
  await (await dump({}, true))();
  expect([await figures(), (await call()).gdDate]).toEqual([NONE, "2026-03-03"]);
});
