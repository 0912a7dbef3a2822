import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fileOf, sampleFile } from "@/lib/testing/import-files";
import { cleanGrid, cleanText, serial, valuesOf, workbookOf } from "@/lib/testing/reading";

function mapCells(headings, change) {
  const [header, ...body] = cleanGrid;
  return [
    header,
    ...body.map((row) => row.map((cell, at) => (cell && headings.test(header[at]) ? change(cell) : cell))),
  ];
}
const withDates = (format) => mapCells(/date/i, (day) => format(...day.split("-"), day));
const MONEY = /^(receive|commission|serviceChange)/;
const month = (m) => new Date(2026, m - 1).toLocaleString("en", { month: "long" });

describe("the clean file, saved another way, gives the same calls", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const csv = (grid, options?) => fileOf(Papa.unparse(grid, options));
  const dateCell = (offset, z) => withDates((_y, _m, _d, day) => ({ t: "n", v: serial(day) + offset, z }));
  test.each(
    Object.entries({
      semicolons: csv(cleanGrid, { delimiter: ";" }),
      "decimal commas": csv(
        mapCells(MONEY, (cell) => Number(cell).toLocaleString("de", { minimumFractionDigits: 2 })),
        { delimiter: ";" },
      ),
      "a sep= line": fileOf(`sep=|\r\n${Papa.unparse(cleanGrid, { delimiter: "|" })}`),
      "UTF-16 with tabs": fileOf(utf16(`\uFEFF${Papa.unparse(cleanGrid, { delimiter: "\t" })}`)),
      "UTF-16 big-endian with no mark": fileOf(utf16(cleanText).swap16()),
      "CR line ends": fileOf(cleanText.replace(/\r?\n/g, "\r")),
      "mixed line ends": fileOf(cleanText.replace(/\r?\n/, "\r")),
      "text formulas": csv(mapCells(/^(iduser|contactNumber)/, (cell) => `="${cell}"`)),
      "trailing empty columns": csv(cleanGrid.map((row) => [...row, ...Array(300).fill("")])),
      "a trailing delimiter on the rows only": csv(cleanGrid.map((row, at) => (at ? [...row, ""] : row))),
      "headings repeated on each page": csv(cleanGrid.toSpliced(5, 0, cleanGrid[0], ["Sub Total", "4"])),
      "a TOTAL row that sums the phones": csv([...cleanGrid, ["Total", "", "", "", "", "81123400054"]]),
      "phones with thousands separators": csv(
        mapCells(/^contact/, (cell) => Number(cell).toLocaleString("en-IN")),
      ),
      ...Object.fromEntries(
        ["०", "০", "０"].map((zero) => [
          `digits from ${zero}`,
          csv(
            mapCells(/date|^contact|^receive/i, (cell) =>
              cell.replace(/\d/g, (digit) => String.fromCharCode(zero.charCodeAt(0) + +digit)),
            ),
          ),
        ]),
      ),
      "d/m/yy": csv(withDates((y, m, d) => `${+d}/${+m}/${y.slice(2)}`)),
      "m/d/yyyy with times": csv(withDates((y, m, d) => `${+m}/${+d}/${y} 9:05:00 PM`)),
      "yyyy/m/d": csv(withDates((y, m, d) => `${y}/${+m}/${+d}`)),
      yyyymmdd: csv(withDates((y, m, d) => y + m + d)),
      ddmmyyyy: csv(withDates((y, m, d) => d + m + y)),
      "month names": csv(withDates((y, m, d) => `Monday, ${month(m)} ${+d}, ${y}`)),
      "date serials": csv(withDates((_y, _m, _d, day) => `${serial(day)}.75`)),
      "a workbook of text": workbookOf({ Calls: cleanGrid }),
      "a workbook with date cells": workbookOf({ Calls: dateCell(0.9, "m/d/yy h:mm") }),
      "a workbook that counts from 1904": workbookOf(
        { Calls: dateCell(-1462, "d-mmm") },
        { WBProps: { date1904: true } },
      ),
      "a workbook with number cells": workbookOf({
        Calls: mapCells(/^(contact|receive)/, (v) => ({ t: "n", v: +v, z: "0.00E+00" })).map((row, at) =>
          row.map((cell) => (at && cell.v > 1e9 ? { ...cell, v: cell.v + 91e10 } : cell)),
        ),
      }),
      "a workbook with a cover sheet": workbookOf({
        Cover: [["Report"]],
        Calls: [["Title"], [], ...cleanGrid],
      }),
      "a workbook named .csv": { ...workbookOf({ Calls: cleanGrid }), name: "CALLS.CSV" },
    }),
  )("%s", async (_name, file) => {
    expect(await valuesOf(file)).toEqual(await valuesOf(sampleFile("calls-clean.csv")));
  });
});
