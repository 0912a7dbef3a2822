import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { fileOf, SHEET, workbookWith } from "@/lib/testing/import-files";
import { readTables } from "../tables";

const PARTS = unzipSync(workbookWith('<row r="1"><c r="A1"><v>7</v></c></row>', " ".repeat(5000)).bytes);
/** Where a ZIP directory entry keeps its checksum and its unpacked size. */
const [CHECKSUM, SIZE] = [16, 24];

const readBytes = (bytes) => readTables(fileOf(bytes, "calls.xlsx"));

async function written(options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [name, bytes] of Object.entries(PARTS)) await zip.add(name, new Uint8ArrayReader(bytes));
  return zip.close();
}

function claiming(field, value) {
  const bytes = Buffer.from(zipSync(PARTS));
  bytes.writeUInt32LE(value, bytes.lastIndexOf(SHEET) - 46 + field);
  return bytes;
}

test.each(
  Object.entries({
    "sizes after the data": () => written({ dataDescriptor: true }),
    ZIP64: () => written({ zip64: true }),
    "stored parts": () => zipSync(PARTS, { level: 0 }),
    "backslashes in names": () =>
      zipSync(
        Object.fromEntries(Object.entries(PARTS).map(([name, xml]) => [name.replaceAll("/", "\\"), xml])),
      ),
    "a name that starts with a slash": () => zipSync({ ...PARTS, "/extra.xml": new Uint8Array() }),
    "a portal's page after its end": () => Buffer.concat([zipSync(PARTS), Buffer.from("<p>".repeat(30_000))]),
    "headers that disagree": () => claiming(CHECKSUM, 1),
  }),
)("a workbook with %s is read", async (_name, make) => {
  expect((await readBytes(await make()))[0].rows).toEqual([{ line: 1, cells: ["7"] }]);
});

const emptyParts = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.png`, new Uint8Array()]));

test.each([
  ["understates a size", () => claiming(SIZE, 1000), "does not unpack to the size it says"],
  ["overstates a size", () => claiming(SIZE, 1e6), "does not unpack to the size it says"],
  ["claims more than the limit", () => claiming(SIZE, 401 * 2 ** 20), "unpacks to more than 400 MB"],
  ["is cut short", () => zipSync(PARTS).subarray(0, -30), "is damaged"],
  ["has encrypted parts", () => written({ password: "secret" }), "is damaged"],
  ["has over 10,000 parts", () => zipSync({ ...PARTS, ...emptyParts(10_000) }, { level: 0 }), "is damaged"],
])("a workbook that %s is refused", async (_name, make, message) => {
  await expect(readBytes(await make())).rejects.toThrow(message);
});
