import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { CFB, utils } from "xlsx";
import { fileOf, sampleFile } from "@/lib/testing/import-files";
import { cellsOf, cleanGrid, serial, valuesOf, withParts, workbookOf } from "@/lib/testing/reading";
import { readTables } from "../tables";

const WORKBOOKS = ["xlsx", "xlsb", "ods", "biff8", "xlml"];
const saved = (type, sheet, book = {}) => ({
  ...workbookOf({ Calls: sheet }, book, type),
  name: "calls.xls",
});

/** A record of a binary .xls file. */
const record = (kind, ...bytes) => Buffer.from([kind & 255, kind >> 8, bytes.length, 0, ...bytes]);
const label = (row, ...text) => record(0x204, row, 0, 0, 0, 0, 0, text.length, 0, ...text);
const bareXls = (...records) =>
  fileOf(Buffer.concat([record(0x409, 0, 0, 0x10, 0, 0, 0), ...records, record(0x0a)]), "calls.xls");

const ods = (rows) =>
  withParts(saved("ods", [["x"]]), {
    "content.xml": (xml) => xml.replace(/<table:table-row.*<\/table:table-row>/s, rows),
  });
const odsCell = (text, more = "") =>
  `<table:table-cell office:value-type="string" ${more}><text:p>${text}</text:p></table:table-cell>`;
const odsRow = (cells, more = "") => `<table:table-row ${more}>${cells}</table:table-row>`;

const xml2003 = (rows) =>
  fileOf(
    `<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table>${rows}</Table></Worksheet></Workbook>`,
    "calls.xls",
  );
const xmlCell = (type, text, more = "") => `<Cell ${more}><Data ss:Type="${type}">${text}</Data></Cell>`;

test.each([...WORKBOOKS, "html", "txt"])("the clean file as %s gives the same calls", async (type) => {
  expect(await valuesOf(saved(type, cleanGrid))).toEqual(await valuesOf(sampleFile("calls-clean.csv")));
});

test.each(["calls.xls", "calls.TSV", "calls.txt"])("tabbed text in %s stays as written", async (name) => {
  const grid = [
    ["", "Call No"],
    ["03/04/2026", "0045120"],
  ];
  expect(await cellsOf(fileOf(Papa.unparse(grid, { delimiter: "\t" }), name))).toEqual(grid);
});

test("the portals' .xls files give their calls", async () => {
  expect(await cellsOf(sampleFile("portals/whirlpool.xls"))).toHaveLength(101);
  const [, ...ifb] = await cellsOf(sampleFile("portals/ifb.xls"));
  expect(ifb.filter(([number]) => /^00\d{8}$/.test(number))).toHaveLength(100);
  expect(ifb.filter(([, date]) => date === "12/04/2026")).toHaveLength(51);
});

describe.each(WORKBOOKS)("%s", (type) => {
  test.each([0, 1462])("keeps dates, zeros and any alphabet, counting days from %i", async (offset) => {
    const day = serial("2026-04-03") - offset;
    const row = [
      { t: "n", v: day, z: "m/d/yy" },
      { t: "n", v: day + 0.75, z: "m/d/yy\\ h:mm" },
      ...["03/04/2026", "0045120", 6000300012, "José शर्मा ₹ <&>"],
    ];
    expect(await cellsOf(saved(type, [row], { WBProps: { date1904: offset > 0 } }))).toEqual([
      ["2026-04-03", "2026-04-03 18:00:00", "03/04/2026", "0045120", "6000300012", "José शर्मा ₹ <&>"],
    ]);
  });

  test("fills a cell merged down rows", async () => {
    const sheet = utils.aoa_to_sheet([
      ["Route", "Name"],
      ["Baner", "Asha"],
      [null, "Bilal"],
      [null, "Dev"],
    ]);
    const cells = await cellsOf(saved(type, { ...sheet, "!merges": [utils.decode_range("A2:A3")] }));
    expect(cells.map(([route]) => route)).toEqual(["Route", "Baner", "Baner", ""]);
  });

  test("with any damage gives tables or a refusal", () => {
    const file = saved(type, cleanGrid.slice(0, 3));
    const whole = file.bytes[0] === 0x50 ? zipSync(unzipSync(file.bytes), { level: 0 }) : file.bytes;
    return fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }), async (changes) => {
        const bytes = whole.slice();
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        await readTables({ ...file, bytes }).catch((error) => expect(error.name).toBe("Refusal"));
      }),
      { seed: 14, numRuns: 30 },
    );
  });
});

const hiding = (type) =>
  saved(type, { ...utils.aoa_to_sheet([["a"], ["b"], ["c"]]), "!rows": [{}, { hidden: true }] });
const hiddenRecord = record(0x208, 1, 0, 0, 0, 1, 0, 255, 0, 0, 0, 0, 0, 0x20, 0, 0, 0);

test.each(
  Object.entries({
    xlsx: hiding("xlsx"),
    xlsb: hiding("xlsb"),
    "2003 XML": hiding("xlml"),
    xls: bareXls(hiddenRecord, label(0, 97), label(1, 98), label(2, 99)),
    ods: ods(odsRow(odsCell("a")) + odsRow(odsCell("b"), 'table:visibility="filter"') + odsRow(odsCell("c"))),
    html: fileOf('<table><tr><td>a<td>a<td>a<tr style="display: none"><td>b<tr><td>c', "calls.xls"),
  }),
)("a hidden row in %s is marked", async (_type, file) => {
  expect((await readTables(file))[0].rows.map(({ hidden }) => hidden)).toEqual([undefined, true, undefined]);
});

test.each(["xlsx", "xlsb", "biff8", "xlml"])("a hidden sheet in %s is left out", async (type) => {
  const file = workbookOf({ Old: [["a"]], Calls: [["b"]] }, { Sheets: [{ Hidden: 1 }, {}] }, type);
  if (type === "biff8") file.bytes[Buffer.from(file.bytes).indexOf("O\0l\0d\0") - 4] = 1;
  expect((await readTables(file)).map(({ sheet }) => sheet)).toEqual(["Calls"]);
});

test("a hidden sheet in ods is left out", async () => {
  const style =
    '<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>';
  const file = withParts(workbookOf({ Old: [["a"]], Calls: [["b"]] }, {}, "ods"), {
    "content.xml": (xml) =>
      xml
        .replace("<office:automatic-styles>", `$&${style}`)
        .replace('table:style-name="ta1"', 'table:style-name="gone"'),
  });
  expect((await readTables(file)).map(({ sheet }) => sheet)).toEqual(["Calls"]);
});

test("an old .xls file is read in its code page", async () => {
  expect(await cellsOf(bareXls(record(0x42, 0xe3, 0x04), label(0, 0xc8, 0xe2, 0xe0, 0xed)))).toEqual([
    ["Иван"],
  ]);
  expect(await cellsOf(bareXls(label(0, 0x44, 0x92, 0xe9)))).toEqual([["D’é"]]);
});

test("2003 XML keeps what only claims to be a number or a date", async () => {
  const cells = [
    xmlCell("Number", "0045120"),
    '<Cell ss:MergeAcross="1"/>',
    xmlCell("DateTime", "03/04/2026"),
    "<Cell><Data ss:Type='String'>it's 'x'</Data></Cell>",
    xmlCell("Number", ""),
    xmlCell("Number", "12345678901234567890"),
    xmlCell("String", "<![CDATA[a <b> & c]]>"),
    xmlCell("String", "a&#10;b", 'ss:MergeAcross="16000" ss:MergeDown="1000000"'),
  ];
  expect(await cellsOf(xml2003(`<Row>${cells.join("")}</Row>`))).toEqual([
    ["0045120", "", "", "03/04/2026", "it's 'x'", "", "12345678901234567890", "a <b> & c", "a\nb"],
  ]);
});

test("an .ods file's repeats are read, and empty ones cost nothing", async () => {
  const blank = '<table:table-cell table:number-columns-repeated="16000"></table:table-cell>';
  const rows = [
    '<table:table-row table:number-rows-repeated="2"/>',
    odsRow(odsCell("a", 'table:number-columns-repeated="2"') + blank, 'table:number-rows-repeated="2"'),
    odsRow('<table:table-cell office:value-type="float" office:value="7"/>'),
    odsRow(blank, 'table:number-rows-repeated="1048000"'),
  ];
  expect((await readTables(ods(rows.join(""))))[0].rows).toEqual([
    { line: 3, cells: ["a", "a"] },
    { line: 4, cells: ["a", "a"] },
    { line: 5, cells: ["7"] },
  ]);
});

function encryptedXlsx() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, "EncryptedPackage", [1, 2, 3]);
  return fileOf(CFB.write(container, { type: "buffer" }), "calls.xlsx");
}
const repeated = (rows, columns) =>
  ods(
    odsRow(
      odsCell("a", `table:number-columns-repeated="${columns}"`),
      `table:number-rows-repeated="${rows}"`,
    ),
  );

test.each([
  [/has a password/, encryptedXlsx()],
  [/has a password/, bareXls(record(0x2f, 0, 0, 1, 2, 3, 4))],
  [/has a password/, withParts(ods(""), { "META-INF/manifest.xml": () => "<manifest:encryption-data/>" })],
  [/more than 5,00,000 rows/, repeated(1e9, 1)],
  [/Line 1 has more than 200 columns/, repeated(1, 1e9)],
  [/more than 1,20,00,000 cells/, repeated(400_000, 200)],
  [/A1 is a formula with no saved result/, ods(odsRow('<table:table-cell table:formula="of:=1+1"/>'))],
  [/A1 is a formula with no saved result/, xml2003('<Row><Cell ss:Formula="=1+1"/></Row>')],
  [/sheet is damaged/, fileOf(saved("xlml", cleanGrid).bytes.slice(0, -2000), "calls.xls")],
  [/XML, but not a spreadsheet/, fileOf('<?xml version="1.0"?><error>Expired</error>', "calls.xls")],
  [/web archive/, fileOf("MIME-Version: 1.0\nX-Document-Type: Workbook", "calls.xls")],
  [/^Please upload a valid CSV file$/, fileOf("a,b", "calls.xls.pdf")],
])("%s", async (message, file) => {
  await expect(readTables(file)).rejects.toThrow(message);
});
