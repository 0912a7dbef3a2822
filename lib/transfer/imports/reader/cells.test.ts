import { describe, expect, test } from "vitest";
import { csvOf } from "@/lib/testing/import-files";
import { HEADER, one, ROW, valuesOf, workbookOf } from "@/lib/testing/reading";

describe("cells", () => {
  test.each([
    ["Mobile", "9.19E+11", /spreadsheet rounded/],
    ["Call Number", "4.51235E+15", /spreadsheet rounded/],
    ["Mobile", "90000 0000", /exactly 10 digits/],
    ["Mobile", "9000000001/02", /exactly 10 digits/],
    ["Mobile", "N/A", /required/],
    ["Brand", "#N/A", /formula's error/],
    ["GD Date", "02/12/2026", /future/],
    ["Customer Name", "x".repeat(201), /at most 200/],
    ...["500-600", "01/04/2026", "5k", "1.25E+04", "18%", "2.500", "$40", "500 600 7", "#REF!"].map(
      (text) => ["NPS", text, /one clear amount/],
    ),
  ])("%s %s is rejected", async (column, value, reason) => {
    expect((await one({ [column]: value })).rejection).toMatchObject({
      line: 2,
      column,
      reason: expect.stringMatching(reason),
    });
  });

  test.each([
    ["(500)", "-500.00"],
    ["-₹1,250.5", "-1250.50"],
    ["INR 1 250", "1250.00"],
    ["2.50000E+03", "2500.00"],
    ["０.５", "0.50"],
    ["0", "0.00"],
    ["-", null],
  ])("the amount %s is %s", async (NPS, amount) => expect((await one({ NPS })).values.nps).toBe(amount));

  test("a number cell that has been rounded is never expanded", async () => {
    const [row] = await valuesOf(workbookOf({ Calls: [HEADER.split(","), ROW.split(",").with(4, 9.19e11)] }));
    expect(row.reason).toMatch(/spreadsheet rounded/);
  });

  test("of two numbers the first is the mobile, and the second is kept in the remarks", async () => {
    expect(await one({ Mobile: "9000000001 / +91 90000 00002", Remarks: "Noisy" })).toMatchObject({
      values: { contactNumber: "9000000001", remarks: "Noisy\nOther number: 9000000002" },
      warnings: [expect.stringContaining("several numbers")],
    });
  });

  test("a total that disagrees with its terms is a warning", async () => {
    const terms = { "Service Charge": "500", Advance: "100" };
    expect((await one({ ...terms, "Total Amount": "400" })).warnings).toEqual([]);
    expect((await one({ ...terms, "Total Amount": "450" })).warnings).toEqual([
      expect.stringMatching(/450.00.*400.00/),
    ]);
  });

  test("TAT is the file's, else counted to the GD date or to today", async () => {
    const rows = await valuesOf(
      csvOf({ TAT: "7" }, { "GD Date": "2026-03-04" }, { "Call Date": "2026-11-30" }),
    );
    expect(rows.map(({ tat }) => tat)).toEqual(["7", "3", "2"]);
  });

  test.each([
    ["2.500,00", "2.500,00", "2500.00"],
    ["2500", "२५००", "2500.00"],
    ["2500", "2.50000E+03", "2500.00"],
    ["2500", "2,500", "2,500"],
    ["2500,00", "0042", "0042"],
    ["2500", "1E5", "1E5"],
  ])("beside %s collected, Actual Receive %s is %s", async (collected, written, stored) => {
    const { values } = await one({ "Amount Collected": collected, "Actual Receive": written });
    expect(values.actualReceive).toBe(stored);
  });

  test("a name is stored as it would be typed", async () => {
    const { values } = await one({
      "Customer Name": "Asha\u00a0Rao",
      Brand: "ＬＧ",
      Product: "Cafe\u0301 Maker",
    });
    expect(values).toMatchObject({ customerName: "Asha Rao", brandId: "LG", productId: "Café Maker" });
  });

  test("a placeholder is not a call number", async () => {
    expect((await one({ "Call Number": "N/A" })).values.callNumber).toBeNull();
  });
});
