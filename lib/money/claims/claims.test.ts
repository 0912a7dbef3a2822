import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { statementForBrand } from "@/lib/money/statements/brands";
import { today } from "@/lib/platform/settings/today";
import { deleteCall, eraseCall, restoreCall } from "@/lib/service/calls/bin";
import { updateCall } from "@/lib/service/calls/update-call";
import { mergeMaster } from "@/lib/service/merges/merge-master";
import { aClaim, pay, standingOf } from "@/lib/testing/claims";
import { withDatabase } from "@/lib/testing/database";
import { fileOf } from "@/lib/testing/import-files";
import { anActor, masterId, refusalOf } from "@/lib/testing/records";
import { listImports } from "@/lib/transfer/imports/history/list-imports";
import { undoImport } from "@/lib/transfer/imports/history/undo-import";
import { importFile } from "@/lib/transfer/imports/import-file";
import { listPayoutSources } from "@/lib/transfer/payouts/sources";
import { addDays } from "@/lib/values/day";
import { differencesWorkbook, listDifferences } from "./differences";
import { listUnmatchedLines, viewClaim } from "./lines";
import { ageClaims, listClaims } from "./list-claims";
import { undoBrandPayout, viewBrandPayout } from "./payouts";
import { setClaimsStart } from "./start-day";
import { reverseWriteOffs, writeOffClaims } from "./write-off";

withDatabase();

let admin;
let brandId;
beforeEach(async () => {
  admin = await anActor("admin");
  brandId = await masterId("brand", "Voltas");
});

const states = async (scope) =>
  Object.fromEntries(
    (await listClaims(admin, scope)).rows.map((claim) => [claim.callNumber, `${claim.state} ${claim.owed}`]),
  );
const owed = async () => (await ageClaims(admin, {})).map((brand) => `${brand.brand} ${brand.owed}`);
const unmatched = async () => (await listUnmatchedLines(admin, {})).rows.map(({ callNumber }) => callNumber);

test("each call of a file's month is paid, short, over, rejected or missing, and the differences export", async () => {
  for (const number of ["P1", "P2", "S1", "O1", "R1", "R2", "H1", "M1"])
    await aClaim(admin, number, { commissionIw: "123" });
  await aClaim(admin, "OLD1", { callDate: "2025-01-01", gdDate: "2025-01-02" });
  await aClaim(admin, "OLD2", { callDate: "2025-06-01", gdDate: "2025-06-02" });
  await aClaim(admin, "APRIL1", { gdDate: "2026-04-02" });
  const lines = [
    " p1 ,349,",
    "P2,175,",
    "P2,175,",
    "S1,400,",
    "S1,-51.01,",
    "O1,351.01,",
    "R1,350,Rejected",
    "R2,0,",
  ];
  const { id } = await pay(admin, [...lines, "H1,350,On Hold", "OLD1,100,", "=X1,20,"]);
  expect(await states({ payoutId: id })).toEqual({
    ...{ P1: "paid 0.00", P2: "paid 0.00", S1: "short 1.01", O1: "over 0.00", R1: "rejected 350.00" },
    ...{ R2: "rejected 350.00", H1: "missing 350.00", M1: "missing 350.00", OLD1: "short 0.00" },
  });
  expect(Object.keys(await states({}))).toEqual(["S1", "R1", "R2", "H1", "M1", "APRIL1"]);
  expect(await states({ month: "2026-03", state: "over" })).toEqual({ O1: "over 0.00" });
  expect(await owed()).toEqual(["Voltas 1751.01"]);

  const bytes = await buffer(differencesWorkbook(await listDifferences(admin, { payoutId: id })));
  const rows = utils.sheet_to_json(read(bytes).Sheets.Differences);
  expect(rows.map((row) => row["Call Number"])).toEqual([
    "S1",
    "O1",
    "R1",
    "R2",
    "H1",
    "M1",
    "=X1",
    undefined,
  ]);
  expect(rows.slice(4, 6).map((row) => row.Finding)).toEqual(["On hold", "Missing"]);
  expect(rows.at(-1)).toMatchObject({
    ...{ Brand: "TOTAL", Claimed: 2100, "Paid before GST and TDS": 700 },
    ...{ "Still due": 1401.01, Overpaid: 1.01, "Paid for no call": 20 },
  });
  expect(JSON.stringify(rows)).not.toMatch(/commission|total amount|123|227/i);
});

test("the brand is not told that it overpaid a call that has no charges yet", async () => {
  const id = await aClaim(admin, "N1", { serviceCharge: null });
  const payout = await pay(admin, ["N1,350,"]);
  expect(await listDifferences(admin, { payoutId: payout.id })).toEqual([]);
  await updateCall(admin, { id, changes: { serviceCharge: "300" } });
  expect(await listDifferences(admin, { payoutId: payout.id })).toMatchObject([{ overpaid: "50.00" }]);
});

test("claims age from their GD Date, and follow the start day and their call", async () => {
  const ids = [];
  for (const days of [30, 31, 60, 61, 90, 91]) {
    ids.push(await aClaim(admin, `A${days}`, { callDate: "2020-01-01", gdDate: addDays(today(), -days) }));
  }
  await aClaim(admin, "OW1", { warrantyId: await masterId("warranty", "Out of Warranty"), gdDate: today() });
  expect(await owed()).toEqual([]);
  await setClaimsStart(admin, { brandId, day: addDays(today(), -60) });
  expect(await owed()).toEqual(["Voltas 1050.00"]);
  await setClaimsStart(admin, { brandId, day: "2020-01-01" });
  await updateCall(admin, { id: ids[0], changes: { nps: "25" } });
  expect(await ageClaims(admin, {})).toMatchObject([
    { calls: 6, upTo30: "375.00", upTo60: "700.00", upTo90: "700.00", over90: "350.00" },
  ]);
  expect(Object.keys(await states({ age: "upTo90" }))).toEqual(["A90", "A61"]);
  await setClaimsStart(admin, { brandId, day: null });
  expect(await states({})).toEqual({});
});

test("a line follows its number: to a call that comes later, is renumbered, binned or erased", async () => {
  const wrong = await aClaim(admin, "WRONG1");
  await pay(admin, ["LATE1,350,", "RIGHT1,350,", "4512,350,"], { startDay: "2026-03-01" });
  const [late, padded] = [await aClaim(admin, "late1"), await aClaim(admin, "004512")];
  await updateCall(admin, { id: wrong, changes: { callNumber: "RIGHT1" } });
  expect([await unmatched(), await owed()]).toEqual([[], ["Voltas 0.00"]]);

  await aClaim(admin, "4512");
  expect(await states({})).toEqual({ "004512": "missing 350.00" });
  await deleteCall(admin, { id: padded });
  expect(await owed()).toEqual(["Voltas 0.00"]);
  await restoreCall(admin, { id: padded });
  expect(await owed()).toEqual(["Voltas 350.00"]);

  await deleteCall(admin, { id: late });
  expect((await viewClaim(admin, { id: late })).claim).toMatchObject({ state: "paid", excluded: "inBin" });
  await eraseCall(admin, { id: late });
  expect(await unmatched()).toEqual(["LATE1"]);
});

test("a write-off is recorded once, gives way to a payment, and can be reversed", async () => {
  const callIds = [await aClaim(admin, "W1"), await aClaim(admin, "W2")];
  await pay(admin, ["W1,300,"]);
  const input = { callIds, reason: "Too old", shown: "400" };
  expect((await refusalOf(writeOffClaims(admin, { ...input, shown: "700" }))).message).toMatch(
    "₹400.00 is owed now",
  );
  await writeOffClaims.once(admin, input, "k");
  expect(await writeOffClaims.once(admin, input, "k")).toMatchObject({
    repeated: true,
    data: { amount: "400.00" },
  });
  expect((await refusalOf(writeOffClaims(admin, input))).message).toMatch("Nothing is owed on W1");
  expect(await owed()).toEqual(["Voltas 0.00"]);

  const later = await pay(admin, ["W2,350,"]);
  expect((await viewClaim(admin, { id: callIds[1] })).claim).toMatchObject({
    state: "paid",
    writtenOff: "0.00",
  });
  await undoBrandPayout(admin, later);
  expect(await states({ state: "writtenOff" })).toEqual({ W1: "writtenOff 0.00", W2: "writtenOff 0.00" });
  expect(await reverseWriteOffs(admin, { callIds })).toEqual({ calls: 2, amount: "400.00" });
  expect((await refusalOf(reverseWriteOffs(admin, { callIds }))).kind).toBe("conflict");
  expect(await states({})).toEqual({ W1: "short 50.00", W2: "missing 350.00" });
});

test("undoing an import of calls, and importing them again, loses no line and no write-off", async () => {
  const dump =
    fileOf(`Call No,Call Date,Brand,Customer,Mobile,Product,Warranty,Call Type,Status,GD Date,Service Charge
D1,01/03/2026,Voltas,Asha,9000000001,Split AC,In Warranty,Service,Closed,13/03/2026,350`);
  await importFile(admin, dump);
  await pay(admin, ["D1,300,"]);
  await writeOffClaims(admin, { callIds: [(await listClaims(admin, {})).rows[0].id], reason: "Late" });
  await undoImport(admin, (await listImports(admin, {})).rows[0]);
  expect(await unmatched()).toEqual(["D1"]);
  await importFile(admin, dump);
  expect(await states({ month: "2026-03" })).toEqual({ D1: "writtenOff 0.00" });
});

test("another brand's call is paid and pointed out, and a merge keeps the earlier start day", async () => {
  const beko = await masterId("brand", "Beko");
  const theirs = await aClaim(admin, "B1", { brandId: beko });
  await aClaim(admin, "V1", { callDate: "2026-02-01", gdDate: "2026-02-02" });
  await setClaimsStart(admin, { brandId: beko, day: "2026-02-01" });
  const payout = await pay(admin, ["B1,350,"], { brandId });
  expect(await standingOf(admin, theirs)).toBe("paid 0.00");
  expect((await viewBrandPayout(admin, payout)).figures.otherBrandCalls).toBe(1);
  expect(await owed()).toEqual(["Beko 0.00", "Voltas 0.00"]);

  await mergeMaster(admin, { kind: "brand", id: brandId, intoId: beko });
  expect(await ageClaims(admin, {})).toMatchObject([
    { brand: "Beko", startDay: "2026-02-01", owed: "350.00" },
  ]);
  expect(await viewBrandPayout(admin, payout)).toMatchObject({ brandId: beko, brand: "Voltas" });
  expect(await listPayoutSources(admin, {})).toMatchObject([{ brand: "Beko" }]);
});

test("the statement for the brand names it, drops cancelled calls with no charge, and has no commission or margin", async () => {
  const jobStatusId = await masterId("jobStatus", "Cancelled");
  await aClaim(admin, "F1", { commissionIw: "123", partAmount: "77", advance: "9" });
  await aClaim(admin, "F2", { serviceCharge: null });
  await aClaim(admin, "C1", { jobStatusId, serviceCharge: "100" });
  await aClaim(admin, "C2", { jobStatusId, serviceCharge: "0" });
  const statement = await statementForBrand(admin, { brandId, month: "2026-03" });
  expect(statement.rows.map((row) => `${row.brandId} ${row.callNumber}`)).toEqual([
    "Voltas F1",
    "Voltas F2",
    "Voltas C1",
  ]);
  expect(statement.totals.due).toBe("450.00");
  expect(JSON.stringify(statement)).not.toMatch(/commission|totalAmount|partAmount|123|218/i);
});
