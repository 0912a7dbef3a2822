import { describe, expect, test } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { withDatabase } from "@/lib/testing/database";
import { csvOf, sampleFile, storedCalls } from "@/lib/testing/import-files";
import { importFile } from "./import-file";

withDatabase();

async function expectCalls(name, calls) {
  const result = await importFile(SYSTEM, sampleFile(`awkward/${name}`));
  expect(result.counts).toMatchObject({ read: calls.length, created: calls.length, rejected: 0 });
  expect(await storedCalls()).toMatchObject(calls);
  return result;
}

describe("the awkward files", () => {
  test("an empty shared string pairs no name with another's mobile", () =>
    expectCalls(
      "empty-shared-string.xlsx",
      ["Asha Rao", "Bilal Khan", "Chitra Nair", "Dev Shah"].map((name, at) => ({
        customer_name: name,
        contact_number: `900000000${at + 1}`,
      })),
    ));

  test("cells merged down belong to each of their rows", () =>
    expectCalls("merged-down.xlsx", Array(3).fill({ call_date: "2026-04-25", route: "Baner" })));

  test("two rows of headings name the columns together", () =>
    expectCalls("two-heading-rows.xlsx", [
      { customer_name: "Customer 4", contact_number: "6000300004" },
      { customer_name: "Customer 5", contact_number: "6000300005" },
    ]));

  test("a hidden row is imported with a warning", async () => {
    const calls = ["AW-6", "AW-7", "AW-8"].map((number) => ({ call_number: number }));
    const { warnings } = await expectCalls("hidden-row.xlsx", calls);
    expect(warnings).toEqual(["1 row is hidden in the sheet and is imported."]);
  });

  test("loose ends lose no call", () =>
    expectCalls(
      "loose-ends.csv",
      [
        { call_number: "0045120", contact_number: "6000300012" },
        { call_number: "AW-13", contact_number: "6000300013" },
        { call_number: "AW-14", parts: "Relay, Capacitor", remarks: '"E4" on the display' },
      ].map((call) => ({ ...call, call_date: "2026-04-25" })),
    ));
});

test("a call with a row for each part is read once, and a repeated row is its duplicate", async () => {
  const { counts } = await importFile(SYSTEM, csvOf({ Part: "Relay" }, { Part: "Fan" }, { Part: "Fan" }));
  expect(counts).toMatchObject({ read: 2, created: 1, duplicates: 1, rejected: 0 });
});

test("an update takes joined columns and later part rows, but not a stand-in number", async () => {
  await importFile(SYSTEM, csvOf({ Address: "Old Road", Remarks: "Noisy" }));
  const row = {
    Mobile: "N/A",
    "Alternate No": "9000000002 (son)",
    "Address 1": "",
    "Address 2": "Lake Road",
  };
  await importFile(SYSTEM, { ...csvOf(row, { ...row, Part: "Fan" }), update: true });
  expect(await storedCalls()).toMatchObject([
    { address: "Lake Road", parts: "Fan", contact_number: "9000000001", remarks: "Noisy" },
  ]);
});
