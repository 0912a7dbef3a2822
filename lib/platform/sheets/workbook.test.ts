import { buffer } from "node:stream/consumers";
import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "xlsx";
import { streamResponse } from "@/lib/rest/stream";
import { readFrames, withProgress } from "@/lib/transfer/exports/frames";
import { workbookChunks } from "./workbook";

const seeded = { seed: 20260403, numRuns: 30 };

const oneColumn = (kind, pieces) =>
  workbookChunks({ name: "Sheet", columns: [{ heading: "A", kind, width: 9, value: (row) => row }], pieces });

test("any text is legal XML and reads back as written", async () => {
  const awkward = fc.constantFrom(
    "_x0041",
    "_x005F",
    "_",
    "\x01",
    "\x0b",
    "\n",
    "\t",
    "<&>\"'",
    "&amp;",
    "\uffff",
    "=",
    "हिं",
    "🧊",
    " ",
  );
  const readsBack = fc.asyncProperty(fc.array(fc.string({ unit: awkward, minLength: 1 })), async (texts) => {
    const bytes = await buffer(oneColumn("text", [texts]));
    const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries();
    // Excel checks each part's checksum, which SheetJS does not.
    const xml = await entries
      .find(({ filename }) => filename === "xl/worksheets/sheet1.xml")
      .getData(new TextWriter(), { checkSignature: true });
    expect(
      [...xml].filter((letter) => (letter < " " && !"\n\t".includes(letter)) || letter === "\uffff"),
    ).toEqual([]);
    const sheet = read(bytes).Sheets.Sheet;
    expect(texts.map((_, index) => sheet[`A${index + 2}`].v)).toEqual(texts);
  });
  await fc.assert(readsBack, seeded);
});

test("days that spreadsheets number differently are written as text", async () => {
  const sheet = read(await buffer(oneColumn("day", [["1900-02-28", "1900-03-01"]]))).Sheets.Sheet;
  expect([sheet.A2, sheet.A3]).toMatchObject([
    { t: "s", w: "28/02/1900" },
    { t: "n", w: "01/03/1900" },
  ]);
});

test("rows are read only as fast as bytes are taken, and no more after a cancel", async () => {
  const source = { pieces: 0, closed: false };
  async function* endless() {
    try {
      for (;;) yield [String(++source.pieces)];
    } finally {
      source.closed = true;
    }
  }
  const reader = streamResponse(oneColumn("text", endless()), {}).body.getReader();
  await reader.read();
  expect(source.pieces).toBe(0);
  while (source.pieces < 3) await reader.read();
  await new Promise(setImmediate);
  await reader.cancel();
  expect(source).toEqual({ pieces: 3, closed: true });
});

test("frames give the file and its progress however they are split, and never half a file", async () => {
  const framed = await buffer(withProgress([["a", "b"], ["c"]], (pieces) => oneColumn("text", pieces)));
  const arriving = (bytes, size) =>
    ReadableStream.from(
      Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      ),
    );
  const holds = fc.asyncProperty(
    fc.integer({ min: 1, max: 900 }),
    fc.nat(framed.length - 1),
    async (size, cut) => {
      const seen = new Set();
      const { file, rows } = await readFrames(arriving(framed, size), (count) => seen.add(count));
      expect([rows, [...seen], read(await file.arrayBuffer()).Sheets.Sheet.A4.v]).toEqual([
        3,
        [0, 2, 3],
        "c",
      ]);
      await expect(readFrames(arriving(framed.subarray(0, cut), size), () => {})).rejects.toThrow(
        "cut short",
      );
    },
  );
  await fc.assert(holds, seeded);
});
