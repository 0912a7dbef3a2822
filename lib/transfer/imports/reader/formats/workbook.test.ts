import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHEET, sampleFile } from "@/lib/testing/import-files";
import { cellsOf, cleanGrid, read, serial, withParts, workbookOf } from "@/lib/testing/reading";
import { proposePlan } from "../plan";
import { readTables } from "../tables";

const STRINGS = sampleFile("awkward/empty-shared-string.xlsx");

test("an empty shared string leaves each name with its mobile", async () => {
  expect((await cellsOf(STRINGS)).slice(1).map((cells) => cells.slice(2, 4).join(" "))).toEqual([
    "Asha Rao 9000000001",
    "Bilal Khan 9000000002",
    "Chitra Nair 9000000003",
    "Dev Shah 9000000004",
  ]);
});

test("shared strings keep their places however each is spelt", () => {
  const empty = [
    "<si/>",
    "<si />",
    "<x:si/>",
    '<si a="1"/>',
    "<si></si>",
    "<si><t/></si>",
    '<si><t/><phoneticPr fontId="1"/></si>',
  ];
  const filled = [
    '<si a="1"><t>é</t></si >',
    "<si><!-- </si> --><t>é</t></si>",
    "<si><r><t/></r><r><t>é</t></r></si>",
    "<si><t><![CDATA[é]]></t></si>",
  ];
  return fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...empty, ...filled)), async (some) => {
      const strings = [...some, "<si><t>end</t></si>"];
      const cells = strings.map((_, at) => `<c t="s"><v>${at}</v></c>`);
      const file = withParts(STRINGS, {
        "xl/sharedStrings.xml": () => `<sst>${strings.join("\n")}</sst>`,
        [SHEET]: () => `<worksheet><sheetData><row>${cells.join("")}</row></sheetData></worksheet>`,
      });
      expect(await cellsOf(file)).toEqual([
        [...some.map((string) => (filled.includes(string) ? "é" : "")), "end"],
      ]);
    }),
    { seed: 14, numRuns: 40 },
  );
});

test.each([
  ["xl/styles.xml", (xml) => xml.replace("<font>", '<font><b></b><odd/><color theme="99"/>')],
  ["xl/styles.xml", (xml) => xml.replace("</cellXfs>", "<odd></odd></cellXfs>")],
  ["xl/workbook.xml", (xml) => xml.replace("<sheets>", "<odd></odd><sheets>")],
  ["xl/theme/theme1.xml", () => "<broken"],
  [
    "docProps/app.xml",
    () => "<Properties><HeadingPairs>x</HeadingPairs><TitlesOfParts>y</TitlesOfParts></Properties>",
  ],
  ["xl/worksheets/_rels/sheet1.xml.rels", () => "<Relationship/>"],
  [SHEET, (xml) => xml.replace("<sheetData>", '<cols><col min="1" max="999999999"/></cols><sheetData>')],
  [SHEET, (xml) => Buffer.from(`\uFEFF${xml}`, "utf16le")],
])("harmless markup in %s is passed over", async (part, change) => {
  const file = workbookOf({ Calls: [[{ t: "n", v: serial("2026-04-03"), z: "dd-mmm-yyyy" }]] });
  expect(await cellsOf(withParts(file, { [part]: change }))).toEqual([["2026-04-03"]]);
});

describe("a fault refuses a file only when its sheet is the one read", () => {
  const two = (other, type = "xlsx") => workbookOf({ Other: other, Calls: cleanGrid }, {}, type);
  const broken = (change) => withParts(two([["a"], ["b"]]), { [SHEET]: change });
  test.each([
    [/formula with no saved result/, () => two([[{ t: "n", f: "1+1" }]])],
    [/more than 200 columns/, () => two([Array(201).fill("a")])],
    [/more than 200 columns/, () => two([Array(201).fill("a")], "ods")],
    [/more than 200 columns/, () => two([Array(201).fill("a")], "xlsb")],
    [
      /more than 5,00,000 rows/,
      () => broken((xml) => xml.replace("</sheetData>", `${"<row><c><v>1</v></c></row>".repeat(500_200)}$&`)),
    ],
    [/sheet is damaged/, () => broken((xml) => xml.slice(0, xml.lastIndexOf("</row>")))],
    [/sheet is damaged/, () => broken((xml) => xml.replace('t="str"><v>a', 't="s"><v>99'))],
    [/sheet is damaged/, () => broken(() => "")],
    [/sheet is damaged/, () => withParts(two([["a"]], "xlsb"), { "xl/worksheets/sheet1.bin": () => "x" })],
    [
      /sheet is damaged/,
      () =>
        withParts(two([["a"]], "ods"), {
          "content.xml": (xml) => xml.replace('value-type="string"', 'value-type="odd"'),
        }),
    ],
  ])("%s", async (message, file) => {
    const tables = await readTables(file());
    const { sheet, cautions } = proposePlan(tables);
    expect(sheet).toBe("Calls");
    expect(cautions).toEqual([expect.stringMatching(/^The sheet "Other" was not imported, and cannot be/)]);
    expect(() => proposePlan(tables, { sheet: "Other" })).toThrow(message);
  });

  test("a lesser sheet does not stand in for a faulty sheet of calls", async () => {
    const Calls = [[{ t: "n", f: "TODAY()" }], ...cleanGrid];
    await expect(read(workbookOf({ Summary: [["Brand", "Status"]], Calls }))).rejects.toThrow(
      'The sheet "Calls" cannot be read. Cell A1 is a formula',
    );
  });
});
