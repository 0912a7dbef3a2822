import fs from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { utils, write } from "xlsx";
import { csvOf, fileOf, prepareFile, sampleFile } from "@/lib/testing/import-files";
import { readCsv } from "./csv";
import { decodeText } from "./decode";
import { MAX_PIECE_BYTES } from "./pieces";
import { ignoredColumns } from "./plan";
import { rowReader } from "./read-row";

const CLOCK = { today: "2026-12-01", timeZone: "Asia/Kolkata" };
const SPECTRUM = "../shared/samples/csv-spectrum";
const SEEDED = { seed: 7, numRuns: 200 };

async function read(file) {
  const { plan, pieces } = await prepareFile(file);
  return { plan, rows: pieces.flatMap((piece) => JSON.parse(piece)).map(rowReader(plan, CLOCK)) };
}
const valuesOf = async (file) => (await read(file)).rows.map((row) => row.values ?? row.rejection);
const one = async (change) => (await read(csvOf(change))).rows[0];

const cleanText = Buffer.from(sampleFile("calls-clean.csv").bytes).toString();
const cleanGrid = Papa.parse(cleanText, { skipEmptyLines: true }).data;
const [HEADER, ROW] = Buffer.from(csvOf({}).bytes).toString().split("\r\n");

function mapCells(headings, change) {
  const [header, ...body] = cleanGrid;
  return [
    header,
    ...body.map((row) => row.map((cell, at) => (cell && headings.test(header[at]) ? change(cell) : cell))),
  ];
}
const withDates = (format) => mapCells(/date/i, (day) => format(...day.split("-"), day));
const serial = (day) => Date.parse(day) / 86_400_000 + 25_569;
const MONEY = /^(receive|commission|serviceChange)/;
const month = (m) => new Date(2026, m - 1).toLocaleString("en", { month: "long" });

function workbookOf(sheets, workbook = {}) {
  const book = utils.book_new();
  for (const [name, grid] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(grid), name);
  return fileOf(write({ ...book, Workbook: workbook }, { type: "buffer", bookType: "xlsx" }), "calls.xlsx");
}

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

test("Windows-1252 keeps its quotes and accents", () => {
  expect(decodeText(new Uint8Array([0x44, 0x92, 0x53, 0xe9, 0x96]))).toBe("D’Sé–");
});

test.skipIf(!fs.existsSync(SPECTRUM))(
  "csv-spectrum's files give their JSON, with one kind of line end",
  () => {
    const names = fs.readdirSync(`${SPECTRUM}/csvs`);
    expect(names).toHaveLength(11);
    for (const name of names) {
      const [header, ...rows] = readCsv(decodeText(fs.readFileSync(`${SPECTRUM}/csvs/${name}`)));
      const records = rows.map(({ cells }) =>
        Object.fromEntries(header.cells.map((key, at) => [key, cells[at] ?? ""])),
      );
      const json = fs.readFileSync(`${SPECTRUM}/json/${name.replace(".csv", ".json")}`, "utf8");
      expect(records, name).toEqual(JSON.parse(json.replaceAll("\\r\\n", "\\n")));
    }
  },
);

describe("a file is refused whole", () => {
  // Only its directory claims 3 GB, which is enough: it must be refused before anything is unpacked.
  const bomb = zipSync({ "[Content_Types].xml": new Uint8Array(4e6) }, { level: 0 });
  const directory = Buffer.from(bomb).indexOf("PK\x01\x02");
  new DataView(bomb.buffer).setUint32(directory + 24, 3e9, true);
  test.each([
    [/^Line 2 opens a quote/, fileOf(`${HEADER}\n"${ROW}\n${ROW}\n`)],
    [/^Line 2 opens a quote/, fileOf(`${HEADER}\n"${ROW}\n${ROW},"a, b"\n`)],
    [/^Line 4 opens a quote/, fileOf(`sep=,\n${HEADER}\n"a\nb","c\n`)],
    [/no header row: line 1/, fileOf(`${ROW}\n${ROW}`)],
    [/line 1 have no column for: Brand Name, Job Status/, fileOf(HEADER.replace(/Brand|Status/g, "x"))],
    [/is empty/, fileOf("\n,,\n")],
    [/Please upload a valid CSV file/, fileOf(cleanText, "calls.pdf")],
    [
      /Line 3 has damaged text/,
      fileOf(Buffer.concat([Buffer.from(`${HEADER}\nशर्मा\n`), Buffer.from([0xe0])])),
    ],
    [/web page/, fileOf("<html><table>")],
    [/old \.xls/, fileOf([0xd0, 0xcf, 0x11, 0xe0], "calls.xlsx")],
    [/damaged/, fileOf(workbookOf({ Calls: cleanGrid }).bytes.slice(0, 900), "calls.xlsx")],
    [/unpacks to more than/, fileOf(bomb, "calls.xlsx")],
    [/A2 is a formula with no saved result/, workbookOf({ Calls: [cleanGrid[0], [{ t: "n", f: "1+1" }]] })],
    [/more than 200 columns/, fileOf("a,".repeat(201))],
    [/Line 2 has a cell of more than 32,767/, csvOf({ Remarks: "x".repeat(32_768) })],
    [/more than 5,00,000 rows/, fileOf(`${HEADER}\n${"a,b\n".repeat(500_200)}`)],
    [/year first/, csvOf({ "Call Date": "26-04-03" }, { "Call Date": "26-04-25" })],
  ])("%s", async (message, file) => {
    await expect(prepareFile(file)).rejects.toThrow(message);
  });
});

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
    ...["500-600", "01/04/2026", "5k", "18%", "2.500", "$40", "500 600 7", "#REF!"].map((text) => [
      "NPS",
      text,
      /one clear amount/,
    ]),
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

  test("a placeholder is not a call number", async () => {
    expect((await one({ "Call Number": "N/A" })).values.callNumber).toBeNull();
  });
});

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

describe("properties", () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'",;\t\n\\ =aश9😀'), maxLength: 30 });

  test("any remarks come back as written", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          tricky.filter((text) => !text.startsWith('="')),
          { minLength: 1 },
        ),
        async (texts) => {
          const rows = await valuesOf(csvOf(...texts.map((Remarks) => ({ Remarks }))));
          expect(rows.map(({ remarks }) => remarks)).toEqual(texts.map((text) => text.trim() || null));
        },
      ),
      SEEDED,
    ));

  test("any damage to a file gives rows or a refusal", () => {
    const files = [sampleFile("calls-portal-dump.csv"), workbookOf({ Calls: cleanGrid })];
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), damage, async ({ name, bytes: whole }, changes) => {
        const bytes = whole.slice();
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        await read({ name, bytes }).catch((error) => expect(error.name).toBe("Refusal"));
      }),
      SEEDED,
    );
  });
});
