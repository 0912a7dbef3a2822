import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvOf } from "@/lib/testing/import-files";
import { valuesOf } from "@/lib/testing/reading";
import { readCsv } from "./csv";
import { decodeText } from "./decode";

const SPECTRUM = "../shared/samples/csv-spectrum";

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
    { seed: 7, numRuns: 200 },
  ));

test.each(['"E4" on the display', '"E4" and "E5"', '"E4, E5" on the display', '""E4"" twice', '"12" pipe"'])(
  "the unquoted cell %s is read as written",
  (cell) => {
    expect(readCsv(`${cell},"a,\n""b"" c",${cell}\nd,e,f`)).toEqual([
      { line: 1, cells: [cell, 'a,\n"b" c', cell], width: 3 },
      { line: 3, cells: ["d", "e", "f"], width: 3 },
    ]);
  },
);

test.each(['"open,b,"c, d"', '"open,b\n"E4" on the display,c'])("%j is still refused", (line) => {
  expect(() => readCsv(`"E4" here,b\n${line}\n`)).toThrow("Line 2 opens a quote");
});
