import { expect, test } from "vitest";
import { utils } from "xlsx";
import { fileOf, sampleFile } from "@/lib/testing/import-files";
import { cellsOf, HEADER, ROW, read, valuesOf, workbookOf } from "@/lib/testing/reading";

const merged = (lines, ...ranges) =>
  workbookOf({
    Calls: {
      ...utils.aoa_to_sheet(lines.map((line) => line.split(","))),
      "!merges": ranges.map(utils.decode_range),
    },
  });

test("cells merged down give every call their value", async () => {
  const call = { callDate: "2026-04-25", route: "Baner" };
  expect(await valuesOf(sampleFile("awkward/merged-down.xlsx"))).toMatchObject([call, call, call]);
});

test("two heading rows give names and mobiles", async () => {
  expect(await valuesOf(sampleFile("awkward/two-heading-rows.xlsx"))).toMatchObject([
    { customerName: "Customer 4", contactNumber: "6000300004" },
    { customerName: "Customer 5", contactNumber: "6000300005" },
  ]);
});

test.each([
  ["Brand,Customer,,Status\n,Name,Mobile,", "Brand,Customer Name,Customer Mobile,Status"],
  [
    ",Customer,,Engineer,\nBrand,Name,Mobile,Name,Mobile",
    "Brand,Customer Name,Customer Mobile,Engineer Name,Engineer Mobile",
  ],
  ["Brand,Caller,,Status\n,Name,Mobile,", "Brand,Name,Mobile,Status"],
  [
    "Brand,Dealer,,Customer,\n,Name,Code,Name,Mobile",
    "Brand,Dealer Name,Dealer Code,Customer Name,Customer Mobile",
  ],
  ["Brand,Mobile,Status,Bill,\n,,,Book,Leaf", "Brand,Mobile,Status,Bill Book,Bill Leaf"],
])("the headings %j are joined, on every page", async (headings, joined) => {
  const call = "LG,Asha,6000300001,Open";
  const cells = await cellsOf(fileOf([headings, call, headings, call].join("\n")));
  expect(cells.map(String)).toEqual([joined, call, call]);
});

test("a web page's two heading rows are joined", async () => {
  const html = "<table><tr><th rowspan=2>Brand<th colspan=2>Customer<tr><th>Name<th>Mobile";
  expect(await cellsOf(fileOf(html))).toEqual([["Brand", "Customer Name", "Customer Mobile"]]);
});

test.each([
  "Engineer\nName,Mobile,Brand",
  "Branch,Pune,\nName,Mobile,Brand",
  "Name,Mobile,Brand\nAsha,,LG",
  "Name,Mobile,Brand,\nAsha,none,LG,urgent",
])("%j is not two heading rows", async (text) => {
  expect(await cellsOf(fileOf(text))).toHaveLength(2);
});

test("a merged title, band or footer gives no call and no caution", async () => {
  const lines = ["Pending calls", "", HEADER, "North zone", ROW, "Call 1800209999 for help", ""];
  const { rows, plan } = await read(merged(lines, "A1:I2", "A4:I4", "A6:XFD1048576"));
  expect(rows).toMatchObject([{ line: 5, values: { callNumber: "A-1" } }]);
  expect(plan.cautions).toEqual([]);
});

test("a date merged down does not make a call of a TOTAL row", async () => {
  expect(await valuesOf(merged([HEADER, ROW, "Total"], "B2:B3"))).toHaveLength(1);
});

test.each(["", "900"])("an amount merged down over %j is counted once, with a caution", async (covered) => {
  const lines = [`${HEADER},Service Charge`, `${ROW},900`, `${ROW.replace("A-1", "A-2")},${covered}`];
  const { rows, plan } = await read(merged(lines, "J2:J3"));
  expect(rows.map(({ values }) => values.serviceCharge)).toEqual(["900.00", null]);
  expect(plan.cautions).toEqual([
    '"Service Charge" has an amount merged down several rows, such as line 3. Each was counted once, in the first of its rows.',
  ]);
});
