import { describe, expect, test } from "vitest";
import { csvOf } from "@/lib/testing/import-files";
import { HEADER, ROW, read, serial, valuesOf, workbookOf } from "@/lib/testing/reading";

describe("dates", () => {
  const days = async (...dates) =>
    (await valuesOf(csvOf(...dates.map((date) => ({ "Call Date": date }))))).map(
      (row) => row.callDate ?? row.reason,
    );

  test("the order is decided once for the file", async () => {
    expect(await days("03/04/2026")).toEqual(["2026-04-03"]);
    expect(await days("03/04/2026", "25/04/2026")).toEqual(["2026-04-03", "2026-04-25"]);
    expect(await days("03/04/2026", "04/25/2026")).toEqual(["2026-03-04", "2026-04-25"]);
    expect(await days("25/04/2026", "04/25/2026")).toEqual([
      "2026-04-25",
      expect.stringContaining("day first"),
    ]);
  });

  test("a time with a zone falls on the business's day", async () => {
    expect(await days("2026-03-09T19:00:00Z", "2026-03-09 23:30", "2026-03-09T00:00:00.000Z")).toEqual([
      "2026-03-10",
      "2026-03-09",
      "2026-03-09",
    ]);
  });

  test.each(["31/02/2026", "2026-02-30T10:00:00Z", "2026", "12", "03/04", "Apr-26", "April 2026", "2026111"])(
    "%s is not a date",
    async (text) => expect(await days(text)).toEqual(["Must be a date such as 25/04/2026"]),
  );

  test("a workbook whose dates may have been swapped says so", async () => {
    const row = (date) => ROW.split(",").with(1, date);
    const swapped = { t: "n", v: serial("2026-03-04"), z: "m/d/yy" };
    const { plan } = await read(workbookOf({ Calls: [HEADER.split(","), row(swapped), row("25/04/2026")] }));
    expect(plan.cautions).toEqual([expect.stringContaining("swapped")]);
  });
});
