import Papa from "papaparse";
import { beforeEach, expect, test } from "vitest";
import { findPartByCode } from "@/lib/stock/catalogue/list-parts";
import { listLedger } from "@/lib/stock/reports/part-ledger";
import { resetDatabase, withDatabase } from "@/lib/testing/database";
import { fileOf } from "@/lib/testing/import-files";
import { bookOf, exported, listOf, openList, storedParts } from "@/lib/testing/price-lists";
import { anActor, masterId } from "@/lib/testing/records";
import { aStore } from "@/lib/testing/stock";
import { isCounted, UNITS } from "@/lib/values/quantity";
import { Random } from "@/lib/values/random";
import { importParts } from "./import-parts";
import { NO_COUNTS } from "./report";

withDatabase();

let s;
beforeEach(async () => {
  s = await aStore();
});

const open = (file, options) => openList(s.admin, file, options);
const partCalled = (code) => findPartByCode(s.admin, { code });

const HEAD = [
  "Sl",
  "Part No",
  "Description",
  "UOM",
  "HSN/SAC",
  "GST %",
  "NDP",
  "MRP",
  "Min stock",
  "Returnable",
  "Qty",
];
const MOTOR = [
  1,
  "00451",
  "Fan motor, ID",
  "Nos",
  "8415 90 00",
  "18%",
  "Rs. 1,05,000/-",
  "₹1,25,000.50",
  2,
  "Y",
  3,
];
const GAS = [2, "R32", "गैस R32", "Kgs", 29034500, 0.18, 600, 950.5, "", "N", 12.75];
const PLAIN = [HEAD, MOTOR, GAS];
const AS_PRINTED = [
  ["Voltas spare price list", "", "w.e.f. 01/04/2026"],
  [],
  ...[HEAD, ["", "MOTORS"], MOTOR, ["", "", "Sub total", "", "", "", "", 125000.5], ["Page 1 of 2"]],
  ...[
    HEAD.toReversed(),
    GAS.toReversed(),
    ["Grand Total", "", "", 125951],
    ["Prices may change without notice"],
  ],
];
const TWO_ROWS = [HEAD.with(6, "Price").with(7, ""), ["", "", "", "", "", "", "NDP", "MRP"], MOTOR, GAS];
const DECIMAL_COMMAS = [
  HEAD,
  MOTOR.with(6, "105.000").with(7, "125.000,50"),
  GAS.with(5, "0,18").with(7, "950,5").with(10, "12,75"),
];

test.each([
  ["CSV", () => listOf(Papa.unparse(PLAIN))],
  ["CSV as printed", () => listOf(Papa.unparse(AS_PRINTED))],
  ["decimal commas", () => listOf(Papa.unparse(DECIMAL_COMMAS, { delimiter: ";" }))],
  [
    "tabbed UTF-16",
    () => fileOf(Buffer.from(`\uFEFF${Papa.unparse(PLAIN, { delimiter: "\t" })}`, "utf16le"), "a.txt"),
  ],
  ["a workbook as printed", () => bookOf({ List: AS_PRINTED })],
  ["two rows of headings", () => bookOf({ List: TWO_ROWS })],
  ["a sheet for each group", () => bookOf({ Cover: [["Voltas"]], Motors: [HEAD, MOTOR], Gas: [HEAD, GAS] })],
  ["an old workbook", () => bookOf({ List: PLAIN }, "xls")],
  ["OpenDocument", () => bookOf({ List: PLAIN }, "ods")],
])("one list gives the same parts from %s", async (_form, file) => {
  const list = await open(file(), { brandId: s.brandId });
  const counts = { ...NO_COUNTS, added: 2, stocked: 2 };
  expect(await list.preview()).toMatchObject({ rejected: [], counts });
  expect(await storedParts(s.admin)).toEqual([]);
  expect(await list.save()).toEqual(counts);
  expect(await storedParts(s.admin)).toMatchObject([
    {
      ...{ code: "00451", name: "Fan motor, ID", brand: "Voltas", unit: "pcs", hsn: "84159000", gstRate: 18 },
      ...{ cost: "105000.00", price: "125000.50", reorderLevel: 2, returnable: true, inStore: { centre: 3 } },
    },
    {
      ...{ code: "R32", name: "गैस R32", brand: "Voltas", unit: "kg", hsn: "29034500", gstRate: 18 },
      ...{
        cost: "600.00",
        price: "950.50",
        reorderLevel: null,
        returnable: false,
        inStore: { centre: 12.75 },
      },
    },
  ]);
});

test("next month's list changes prices, erases nothing, and stocks only parts with no ledger", async () => {
  await (await open(listOf("Code,Name,HSN,MRP,Qty", "A1,Motor,8415,450,3", "A2,Knob,8415,20,"))).save();
  const next = await open(listOf("Code,Name,HSN,MRP,Qty", "a1,,-,500,9", "A2,Knob,,,4"), {
    brandId: s.brandId,
    owner: "brand",
  });
  const { counts, changed, stocked } = await next.preview();
  expect(counts).toEqual({ ...NO_COUNTS, changed: 2, stocked: 1, stockKept: 1 });
  expect(changed[0].changes).toEqual([
    { label: "Brand", from: "empty", to: "Voltas" },
    { label: "Price", from: "₹450.00", to: "₹500.00" },
  ]);
  expect(stocked).toEqual([{ line: 3, code: "A2", name: "Knob", stock: "Brand's: 4" }]);
  await next.save();
  expect(await next.save()).toEqual({ ...NO_COUNTS, unchanged: 2, stockKept: 2 });
  const motor = await partCalled("A1");
  expect(motor).toMatchObject({
    code: "A1",
    name: "Motor",
    hsn: "8415",
    price: "500.00",
    version: 2,
    inStore: { centre: 3, brand: 0 },
  });
  expect((await listLedger(s.admin, { partId: motor.id })).movements).toMatchObject([
    { kind: "receive", quantity: 3, note: "Opening stock" },
  ]);
});

test("a 0 leaves a known cost and price alone", async () => {
  await s.part({ code: "A" });
  const rows = [HEAD, MOTOR.with(1, "A").with(6, 0).with(7, "0.00")];
  await (await open(fileOf(Papa.unparse(rows)), { brandId: s.brandId })).save();
  expect(await partCalled("A")).toMatchObject({ name: "Fan motor, ID", cost: "300.00", price: "450.00" });
});

test("each bad row is rejected with its line and reason, and the others go in", async () => {
  await masterId("brand", "LG");
  await s.part({ code: "V1" });
  await s.part({ code: "0042", name: "Relay" });
  await s.move("receive", await s.part({ code: "GAS", unit: "kg" }), 1);
  const faults = {
    "1.23E+11,Valve": "A spreadsheet rounded this code",
    "B1,Valve,Volts": 'Brand "Volts" is not in Callbook',
    "V1,Valve,LG": "This code belongs to Voltas's Fan motor",
    "D1,Valve,,,10": "also on line 6, with different values",
    "d1,Valve,,,11": "also on line 5, with different values",
    "42,Relay": "The catalogue has this part as 0042",
    "GAS,,,g": "Its ledger is in kg",
    "N1,,,,10": "The name is missing",
    ",Valve,,,10": "The code is missing",
    "#REF!,Valve": "is a formula's error",
    "P1,Valve,,,500-600": 'Price "500-600" is not one clear amount',
    "P2,Valve,,,-5": "Price: Must not be negative",
    "Q1,Valve,,Nos,,1.5": "must be a whole number",
    "Q2,Valve,,,,,2": "no brand can own its stock",
    "Q3,Valve,,,1,250,2,1": "more cells than there are headings",
  };
  const good = ["TOTAL-1,Total cleaner,,,10,2", "total-1,Total cleaner,,,10.00,2"];
  const list = await open(
    listOf("Code,Name,Brand,Unit,MRP,Stock,Brand's stock", ...Object.keys(faults), ...good),
  );
  expect((await list.preview()).rejected).toMatchObject(
    Object.values(faults).map((reason, index) => ({
      line: index + 2,
      reason: expect.stringContaining(reason),
    })),
  );
  expect(await list.save()).toEqual({ ...NO_COUNTS, added: 1, repeated: 1, rejected: 15, stocked: 1 });
  expect((await partCalled("TOTAL-1")).inStore.centre).toBe(2);
});

test("without the accounts duty, costs are neither set nor shown nor given away", async () => {
  const keeper = await anActor("teamLeader", { duties: ["store"] });
  await s.part({ code: "A1" });
  await s.part({ code: "A2" });
  const list = await openList(
    keeper,
    listOf("Code,Name,NDP,MRP", "A1,,777,460", "A2,,777,", "A3,Knob,777,20"),
  );
  const report = await list.preview();
  expect(report.counts).toMatchObject({ added: 1, changed: 1, unchanged: 1 });
  expect(JSON.stringify(report)).not.toMatch(/777|300|Cost/);
  await list.save();
  expect((await storedParts(s.admin)).map(({ cost }) => cost)).toEqual(["300.00", "300.00", null]);
});

test("a long list that stopped half way is finished by sending it all again", async () => {
  const rows = Array.from({ length: 2600 }, (_, index) => `P${index},Part ${index},2`);
  const list = await open(listOf("Code,Name,Qty", ...rows, "P0,Another,2"));
  expect(list.pieces).toHaveLength(2);
  await importParts(s.admin, list.pieces[0]);
  expect(await list.save()).toMatchObject({ added: 101, stocked: 101, stockKept: 2498, rejected: 2 });
  expect((await partCalled("P1")).inStore.centre).toBe(2);
});

test("the catalogue's export imports back unchanged, and fills a new centre with the same parts", async () => {
  const random = new Random(18);
  const maybe = (value) => (random.chance(0.7) ? value : null);
  for (let index = 0; index < 40; index++) {
    const [unit, brandId] = [maybe(random.pick(UNITS)), maybe(s.brandId)];
    const part = await s.part({
      code: random.pick(["00", "=A", "कोड ", "1E", "TOTAL-", "4500000000000"]) + index,
      name: `${random.pick(["Total", 'Pipe 1/4", copper', "ফ্যান", "Page 1 of", "Code"])} ${index}`,
      ...{ unit, brandId, hsn: maybe(random.digits(random.pick([4, 6, 8]))), returnable: random.chance(0.5) },
      ...{
        gstRate: maybe(random.pick([0, 0.25, 5, 18])),
        reorderLevel: maybe(random.between(0, 5000) / 1000),
      },
      ...{ cost: maybe(random.between(0, 9e7) / 100), price: maybe(random.between(0, 900) / 100) },
    });
    for (const owner of brandId ? ["centre", "brand"] : ["centre"]) {
      const quantity = random.between(1, 5000) / (isCounted(unit) ? 1 : 1000);
      if (random.chance(0.6)) await s.move("receive", part, quantity, { owner });
    }
  }
  const before = await storedParts(s.admin);
  const file = await exported(s.admin, { sheet: "catalogue" });
  const again = await open(file);
  expect(again.columns.filter(({ field }) => !field).map(({ heading }) => heading)).toEqual([
    "Free",
    "With engineers",
  ]);
  expect(await again.save()).toMatchObject({ unchanged: 40, stocked: 0 });
  expect(await storedParts(s.admin)).toEqual(before);

  await resetDatabase();
  s = await aStore();
  await (await open(file)).save();
  expect(await storedParts(s.admin)).toEqual(before);
});
