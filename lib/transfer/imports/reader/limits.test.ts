import fc from "fast-check";
import { expect, test } from "vitest";
import { fileOf, prepareFile, workbookWith } from "@/lib/testing/import-files";
import { CLOCK, HEADER, ROW } from "@/lib/testing/reading";
import { readCsv } from "./formats/csv";
import { rowReader } from "./read-row";
import { readTables } from "./tables";

const ONE_ROW = '<row r="1"><c r="A1"><v>7</v></c></row>';

test("a workbook with too many rows is refused before its cells are built", async () => {
  // Parsed, a cell that names a missing shared text would be reported as damage.
  const file = workbookWith('<row><c t="s"><v>9</v></c></row>'.repeat(500_200));
  await expect(readTables(file)).rejects.toThrow("more than 5,00,000 rows");
}, 30_000);

test("far-off empty cells and a link over the whole sheet cost nothing", async () => {
  const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
  const file = workbookWith(`${ONE_ROW}<row r="1048576"><c r="XFD1048576" s="0"/></row>`, link);
  expect((await readTables(file))[0].rows).toEqual([{ line: 1, cells: ["7"] }]);
});

test("a sheet with far-off cells reads as it does without them", async () => {
  const sheet = (far) =>
    `<row r="3"><c r="C3" t="b"><v>1</v></c><c r="A3"><v>1.5</v></c>${far(3)}</row>` +
    `<row r="1"><c t="inlineStr"><is><t>a</t></is></c><c/><c t="e"><v>#N/A</v></c>${far(1)}</row>`;
  const tables = await readTables(workbookWith(sheet((line) => `<c r="ALL${line}" s="0"/>`)));
  expect(tables).toEqual(await readTables(workbookWith(sheet(() => ""))));
  expect(tables[0].rows).toEqual([
    { line: 1, cells: ["a", "", "#N/A"] },
    { line: 3, cells: ["1.5", "", "TRUE"] },
  ]);
});

test.each([
  [/Cell ALL1 is a formula with no saved/, () => workbookWith('<row r="1"><c r="ALL1"><f>1+1</f></c></row>')],
  [/Line 1 has more than 200 columns/, () => workbookWith('<row r="1"><c r="XFD1"><v>1</v></c></row>')],
  [/Line 2 is too long/, () => fileOf(`${HEADER}\n${",".repeat(5e6)}`)],
  [/Line 3 is too long: it leaves a quote/, () => fileOf(`${HEADER}\n${ROW}\n"${`${ROW}\n`.repeat(60_000)}`)],
  [/more than 50,00,000 lines/, () => fileOf("\n".repeat(5_000_001))],
])("%s", async (message, file) => {
  await expect(readTables(file())).rejects.toThrow(message);
});

test("rows and line numbers hold across the windows of a long file", () => {
  const cell = `${"x".repeat(990)}"\n,y`;
  const text = `a,"${cell.replace('"', '""')}"\n`.repeat(5000);
  const rows = readCsv(text);
  expect(rows).toHaveLength(5000);
  expect(rows.filter(({ line, cells }, at) => line !== at * 2 + 1 || cells[1] !== cell)).toEqual([]);
  expect(() => readCsv(`${text}a,"b\nc\n`)).toThrow("Line 10001 opens a quote");
});

test("any bytes give rows or a refusal", () => {
  const starts = ["", "PK\x03\x04", "\xff\xfe", "\xef\xbb\xbf", "sep=", `${HEADER}\n`];
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...starts),
      fc.uint8Array({ maxLength: 400, size: "max" }),
      async (start, rest) => {
        const reading = prepareFile(fileOf(Buffer.concat([Buffer.from(start, "latin1"), rest])));
        await reading.then(
          ({ plan, pieces, rowCount }) =>
            expect(pieces.flatMap((piece) => JSON.parse(piece)).map(rowReader(plan, CLOCK))).toHaveLength(
              rowCount,
            ),
          (error) => expect(error.name).toBe("Refusal"),
        );
      },
    ),
    { seed: 4, numRuns: 500 },
  );
});

test("every filled line under the headings becomes a call or a rejection", () => {
  const junk = fc.string({ unit: "binary", maxLength: 12 }).map((text) => text.replace(/["\r\n]/g, ""));
  const line = fc.oneof(
    junk,
    fc.tuple(fc.nat(8), junk).map(([at, cell]) => ROW.split(",").with(at, cell).join(",")),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(line), async (lines) => {
      const { plan, pieces } = await prepareFile(fileOf([HEADER, ...lines].join("\n")));
      const rows = pieces.flatMap((piece) => JSON.parse(piece)).map(rowReader(plan, CLOCK));
      const filled = lines.flatMap((text, at) => (/[^\s,]/.test(text) ? at + 2 : []));
      expect(rows.filter((row) => row.values ?? row.rejection.reason).map((row) => row.line)).toEqual(filled);
    }),
    { seed: 4, numRuns: 300 },
  );
});
