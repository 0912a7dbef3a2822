import { expect, test } from "vitest";
import { placeErrors } from "@/components/form/place-errors";
import { firstSetUp } from "@/lib/money/billing/save-billing";
import { inputOf, previewSeries, valuesOf, withFlatPaths } from "./set-up-values";

const stored = { ...firstSetUp(), legalName: "Cool Care", scheme: "regular", gstin: "24AAQCA8719H1ZC" };
const values = valuesOf(stored, 2026);
const sent = (changes, isFirst = false) => inputOf({ ...values, ...changes }, changes, isFirst);

test("only what was changed is sent, down to one series' start and one ledger", () => {
  expect(sent({})).toEqual({});
  expect(sent({ series_brand_start: "7", ledgers_cash: "Till", prices: "included", terms: "" })).toEqual({
    series: { brand: { start: "7" } },
    ledgers: { cash: "Till" },
    pricesIncludeTax: true,
    terms: "",
  });
});

test("a first set-up sends the name and scheme that it was offered", () => {
  expect(sent({ address: "Surat" }, true)).toEqual({
    legalName: "Cool Care",
    scheme: "regular",
    address: "Surat",
  });
});

test("a field that the scheme hides is not sent, and an unregistered seller gives up the GSTIN", () => {
  expect(sent({ scheme: "unregistered", gstin: "24", gstRate: "x" })).toEqual({
    scheme: "unregistered",
    gstin: "",
  });
  expect(sent({ scheme: "composition", gstRate: "x" })).toEqual({ scheme: "composition" });
});

test("a start that was given for an earlier year shows as 1", () => {
  const series = { ...stored.series, invoice: { pattern: "A/####", start: 41, startYear: 2026 } };
  expect([2026, 2027].map((year) => valuesOf({ ...stored, series }, year).series_invoice_start)).toEqual([
    "41",
    "1",
  ]);
});

test("the server's error about a series lands on its field", () => {
  const problem = { kind: "conflict", message: "No", paths: { "series.brand.start": "No" } };
  expect(placeErrors(withFlatPaths(problem), values)).toEqual({ series_brand_start: "No" });
});

test("the preview goes on from the last number of its series, and else from the start", () => {
  const preview = (pattern, start) => previewSeries({ pattern, start }, 2026, { "INV/26-27/#": 12 });
  expect(preview("inv/{fy}/###", "1")).toBe("Next: INV/26-27/013, after the last one issued");
  expect(preview("B-####", "41")).toBe("Next: B-0041");
  expect(preview("B-####", "")).toBe("Start at a whole number, such as 1");
  expect(preview("B", "1")).toBe("Put #### once, where the serial goes");
});
