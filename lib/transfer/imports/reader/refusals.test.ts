import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csvOf, fileOf, prepareFile, sampleFile } from "@/lib/testing/import-files";
import { cleanGrid, cleanText, HEADER, ROW, read, workbookOf } from "@/lib/testing/reading";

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
    [
      /is damaged, or is not a spreadsheet/,
      fileOf([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1], "calls.xlsx"),
    ],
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

test("any damage to a file gives rows or a refusal", () => {
  const files = [sampleFile("calls-portal-dump.csv"), workbookOf({ Calls: cleanGrid })];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async ({ name, bytes: whole }, changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      await read({ name, bytes }).catch((error) => expect(error.name).toBe("Refusal"));
    }),
    { seed: 7, numRuns: 200 },
  );
});
