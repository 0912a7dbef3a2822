import { describe, expect, test } from "vitest";
import { csvOf, fileOf, prepareFile } from "@/lib/testing/import-files";
import { CLOCK, HEADER, one, ROW, read, valuesOf } from "@/lib/testing/reading";
import { MAX_PIECE_BYTES } from "./pieces";
import { ignoredColumns } from "./plan";
import { rowReader } from "./read-row";

describe("rows and columns", () => {
  test("an unquoted comma rejects its row, even when the last cell is empty", async () => {
    const [slipped, whole] = await valuesOf(
      fileOf(`${HEADER},Address,Route,Parts\n${ROW},12, Lake Road,South,\n${ROW},,,`),
    );
    expect(slipped).toMatchObject({ line: 2, column: "Whole row" });
    expect(whole.callNumber).toBe("A-1");
  });

  test("lines count blank rows and line breaks inside cells", async () => {
    const { rows } = await read(fileOf(`Title\n\n${HEADER},Remarks\n${ROW},"a\r\nb"\n\n${ROW},c`));
    expect(rows.map(({ line }) => line)).toEqual([4, 7]);
  });

  test("a customer called Total is a call", async () => {
    expect((await one({ "Customer Name": "Total Care" })).values.customerName).toBe("Total Care");
  });

  test("the closer heading wins, and every column left out is named", async () => {
    const { plan, rows } = await read(fileOf(`Serial No,Date,${HEADER},\n1,2020-01-01,${ROW},x`));
    expect(rows[0].values).toMatchObject({ callDate: "2026-03-01", indoorSerial: null });
    expect(ignoredColumns(plan)).toEqual(["Serial No", "Date", "Column L (no heading)"]);
  });

  test("a plan can fill in what the file lacks", async () => {
    const { plan } = await prepareFile(csvOf({}));
    const row = { line: 2, cells: ROW.split(",").with(2, "") };
    const { values } = rowReader(
      { ...plan, fillIns: { brandId: "LG", route: "East", productId: "TV" } },
      CLOCK,
    )(row);
    expect(values).toMatchObject({ brandId: "LG", route: "East", productId: "Split AC" });
  });

  test("a large file is cut into small pieces that hold every row", async () => {
    const { pieces } = await prepareFile(csvOf(...Array(60).fill({ Remarks: "श".repeat(20_000) })));
    expect(Math.max(...pieces.map((piece) => Buffer.byteLength(piece)))).toBeLessThan(MAX_PIECE_BYTES);
    expect(pieces.flatMap((piece) => JSON.parse(piece))).toHaveLength(60);
  });
});
