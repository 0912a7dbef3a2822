import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read as openWorkbook, utils } from "xlsx";
import { csvOf, fileOf } from "@/lib/testing/import-files";
import { HEADER, ROW, read, valuesOf } from "@/lib/testing/reading";
import { rejectedFile } from "../rejected-file";
import { readTables } from "./tables";

const part = (Part, amount = "", more = {}) => ({ Part, "Part Amount": amount, ...more });
const OTHER = { "Call Number": "A-2" };

describe("one row for each part", () => {
  test("makes one call, whose parts add up and whose own amounts count once", async () => {
    const charge = { "Service Charge": "500" };
    const { rows } = await read(
      csvOf(
        part("Relay", "100", { ...charge, Qty: "1", "Amount Collected": "0" }),
        part("Fan", "900", OTHER),
        part("Screw", "20.50", { ...charge, Qty: "4", "Amount Collected": "620" }),
      ),
    );
    expect(rows).toMatchObject([
      {
        values: {
          parts: "Relay, Screw × 4",
          partAmount: "120.50",
          serviceCharge: "500.00",
          collected: "620.00",
        },
        warnings: ["the parts on lines 2, 4 were joined into one call."],
      },
      { values: { parts: "Fan", partAmount: "900.00" }, warnings: [] },
    ]);
  });

  test("an equal Part Amount counts once, unless the file shows that each part has its own", async () => {
    const equal = [part("Relay", "300"), part("Fan", "300.00")];
    const [once] = (await read(csvOf(...equal))).rows;
    expect(once.values.partAmount).toBe("300.00");
    expect(once.warnings).toContain("Part Amount is 300.00 beside each part, so it was counted once.");
    const priced = await valuesOf(csvOf(...equal, part("Relay", "300", OTHER), part("Pipe", "50", OTHER)));
    expect(priced.map(({ partAmount }) => partAmount)).toEqual(["600.00", "350.00"]);
  });

  test("further rows may leave the call blank", async () => {
    const file = fileOf(`${HEADER},Part\n${ROW},Relay\nA-1,,,,,,,,,Fan\n,,,,,,,,,Pipe`);
    expect(await valuesOf(file)).toMatchObject([{ parts: "Relay, Fan, Pipe" }]);
  });

  test("rows that disagree about the call say so", async () => {
    const [call] = (await read(csvOf(part("Relay"), part("Fan", "", { Status: "Closed" })))).rows;
    expect(call.values.jobStatusId).toBe("Open");
    expect(call.warnings).toContain("Job Status differs between its rows, and the first was kept.");
  });

  test.each([
    ["a repeated part", {}, { Part: "RELAY" }],
    ["another customer", {}, { Mobile: "9000000002" }],
    ["no call number", { "Call Number": "N/A" }, { "Call Number": "N/A" }],
  ])("%s stays a row of its own", async (_, first, second) => {
    expect(await valuesOf(csvOf(part("Relay", "", first), part("Fan", "", second)))).toHaveLength(2);
  });

  test("a fault in one row rejects the call, and the download has all its rows", async () => {
    const file = csvOf(part("Relay", "100"), part("Pipe", "5", OTHER), part("Fan", "5k"));
    const { plan, rows } = await read(file);
    expect(rows[0]).toMatchObject({ line: 2, rejection: { line: 4, column: "Part Amount" } });
    const book = openWorkbook(
      rejectedFile(await readTables(file), plan, [{ reason: "Why", lines: [4] }], true),
    );
    expect(utils.sheet_to_json(book.Sheets["Rejected rows"]).map(({ Part }) => Part)).toEqual([
      "Relay",
      "Fan",
    ]);
  });

  test("in any order, a call's first row has each of its parts once, and only repeats are left over", () => {
    const row = fc.record({
      "Call Number": fc.constantFrom("A", "B", "C"),
      Part: fc.constantFrom("x", "y", "z"),
    });
    return fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
        const calls = await valuesOf(csvOf(...rows));
        let expected = 0;
        for (const number of new Set(rows.map((each) => each["Call Number"]))) {
          const own = rows.filter((each) => each["Call Number"] === number);
          const parts = [...new Set(own.map(({ Part }) => Part))];
          expect(calls.find(({ callNumber }) => callNumber === number).parts).toBe(parts.join(", "));
          expected += 1 + own.length - parts.length;
        }
        expect(calls).toHaveLength(expected);
      }),
      { seed: 14 },
    );
  });
});
