import { beforeEach, expect, test } from "vitest";
import { calls } from "@/db/schema/calls";
import { commissionLines, commissionPayouts } from "@/db/schema/commissions";
import { deleteCall, eraseCall } from "@/lib/service/calls/bin";
import { getCall } from "@/lib/service/calls/get-call";
import { aPayOffice } from "@/lib/testing/commissions";
import { testDb, withDatabase } from "@/lib/testing/database";
import { refusalOf } from "@/lib/testing/records";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listCommissionLines } from "./call-lines";
import { reverseDatedLine } from "./reverse";

withDatabase();
let admin, ravi, imran, add, edit, due, pay, totals, carried;
beforeEach(async () => {
  ({ admin, ravi, imran, add, edit, due, pay, totals, carried } = await aPayOffice());
});

const count = async (table) => (await testDb()).$count(table);
const standing = async (id) =>
  (await listCommissionLines(admin, { id }))
    .filter(({ reversed }) => !reversed)
    .map(({ engineerName, commission, day }) => `${engineerName} ${commission} ${day}`);

function importing(engineer, commission, date) {
  const text = `Call Number,Call Date,Customer Name,Mobile,Brand,Product,Warranty,Service Type,Job Status,GD Date,Engineer,Commission OW,Commission Date
V-1,2026-03-01,Asha,9830012345,Voltas,Split AC,Out of Warranty,Breakdown,Closed,2026-03-02,${engineer},${commission},${date}`;
  return importFile(admin, { name: "register.csv", bytes: Buffer.from(text), update: true });
}

test("a Commission Date pays the call outside any payout, and is corrected by another date or by emptying it", async () => {
  const id = await add({ commissionOw: "200", advance: "50", commissionDate: "2026-04-02" });
  expect([await due(), await carried(), await count(commissionPayouts)]).toEqual([[], [], 0]);
  await edit(id, { commissionDate: "2026-04-03" });
  expect(await standing(id)).toEqual(["Ravi 200.00 2026-04-03"]);
  await edit(id, { commissionOw: "250" });
  await edit(id, { commissionDate: "2026-04-09" });
  expect(await standing(id)).toEqual(["Ravi 200.00 2026-04-03", "Ravi 50.00 2026-04-09"]);
  await edit(id, { commissionOw: "180", commissionDate: "2026-04-03" });
  expect([await standing(id), await carried()]).toEqual([["Ravi 180.00 2026-04-03"], []]);
  await edit(id, { commissionDate: null });
  expect(await due()).toMatchObject([{ commission: "180.00", advances: "50.00" }]);
});

test("a date moved on a call that a payout paid moves no money", async () => {
  const id = await add({ commissionOw: "200" });
  await pay();
  expect((await edit(id, { commissionDate: "2026-04-03" })).commissionDate).toBe("2026-04-03");
  expect([await due(), await carried()]).toEqual([[], []]);
  expect((await edit(id, { commissionDate: null })).commissionDate).toBe("2026-05-02");
  const [line] = await listCommissionLines(admin, { id });
  expect((await refusalOf(reverseDatedLine(admin, line))).kind).toBe("conflict");
});

test("what was paid with no engineer goes to the first, stays with him, and can be taken back", async () => {
  const id = await add({ engineerId: null, commissionOw: "200", commissionDate: "2026-04-02" });
  await edit(id, { engineerId: ravi });
  expect(await totals(ravi)).toMatchObject({ paid: "200.00", unpaidCalls: 0 });
  await edit(id, { engineerId: imran });
  expect(await carried()).toEqual(["Ravi reassigned 200.00"]);
  await reverseDatedLine(admin, (await listCommissionLines(admin, { id })).at(-1));
  expect([await carried(), await standing(id)]).toEqual([[], []]);
});

test("a call that only a date paid leaves no debt in the bin, and can be erased", async () => {
  const id = await add({ commissionOw: "200", commissionDate: "2026-04-02" });
  await edit(id, { commissionDate: "2026-04-03" });
  await deleteCall(admin, { id });
  expect(await carried()).toEqual([]);
  await eraseCall(admin, { id });
  expect(await count(commissionLines)).toBe(0);
  expect((await refusalOf(listCommissionLines(admin, { id }))).kind).toBe("notFound");
});

test("undoing imports puts the lines back as they were, step by step", async () => {
  const imports = [await importing("Ravi", 200, "2026-04-02"), await importing("Ravi", 250, "2026-04-02")];
  const [{ id }] = await (await testDb()).select().from(calls);
  imports.push(await importing("Ravi", 250, "2026-04-09"), await importing("Imran", 250, "2026-04-09"));
  expect(await carried()).toEqual(["Ravi reassigned 250.00"]);

  await undoImport(admin, imports.pop());
  expect([await carried(), (await getCall(admin, { id })).commissionDate]).toEqual([[], "2026-04-09"]);
  await undoImport(admin, imports.pop());
  expect(await totals(ravi)).toMatchObject({ paid: "200.00", unpaid: "50.00" });
  await undoImport(admin, imports.pop());
  expect(await standing(id)).toEqual(["Ravi 200.00 2026-04-02"]);
  await undoImport(admin, imports.pop());
  expect([await count(calls), await count(commissionLines)]).toEqual([0, 0]);
});

test("a payout holds a call against an undo, even one that only took money back for it", async () => {
  const first = await importing("Ravi", 200, "2026-04-02");
  const second = await importing("Imran", 200, "2026-04-02");
  await add({ commissionOw: "500" });
  await pay(undefined, { engineerId: ravi });
  expect((await undoImport(admin, second)).counts).toMatchObject({ restored: 0, kept: 1 });
  expect((await undoImport(admin, first)).counts).toMatchObject({ removed: 0, kept: 1 });
});

test("a reassignment sent twice with the old Commission Date does not pay the new engineer", async () => {
  const id = await add({ commissionOw: "200" });
  await pay();
  const sentBack = { engineerId: imran, commissionDate: "2026-05-02" };
  await edit(id, sentBack);
  expect((await refusalOf(edit(id, sentBack))).fields.commissionDate).toMatch(/^Ravi was paid/);
  expect(await due()).toMatchObject([{ engineerName: "Imran", amount: "200.00" }]);
  await edit(id, { commissionDate: "2026-05-01" });
  expect(await standing(id)).toEqual(["Ravi 200.00 2026-05-02", "Imran 200.00 2026-05-01"]);
});

test("nor does a file that brings the first engineer's date", async () => {
  const [id] = (await importing("Ravi", 200, "")).createdIds;
  await pay();
  await edit(id, { engineerId: imran });
  await importing("Imran", 200, "2026-05-02");
  expect(await standing(id)).toEqual(["Ravi 200.00 2026-05-02"]);
  expect((await getCall(admin, { id })).commissionDate).toBeNull();
});
