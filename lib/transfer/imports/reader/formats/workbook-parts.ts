import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { MAX_WORKBOOK_CELLS } from "../limits";
import type { SheetNotes } from "../table";
import { boundSheetBin } from "./sheet-bin";
import { boundSheetXml } from "./sheet-xml";
import type { Parts } from "./unzip";

/** A cell kept by its address costs about as much as this many empty places in a row. */
const PLACES_A_CELL = 8;
/** The record that every .xlsb sheet begins with. */
const SHEET_RECORD = [0x81, 0x01];

export type TidyParts = {
  parts: Parts;
  /** By the code name that their sheet was given, which SheetJS hands back. */
  notes: Map<string | undefined, SheetNotes>;
  /** Whether rows are so nearly empty that an array for each, as long as its last cell, would waste the memory. */
  isSparse: boolean;
};

function rewrite(xml: Uint8Array, change: (text: string) => string): Uint8Array {
  const text = new TextDecoder().decode(xml);
  const changed = change(text);
  return changed === text ? xml : new TextEncoder().encode(changed);
}

/** SheetJS numbers the strings by their `</si>`, so any other spelling would shift every later one. */
function plainStrings(xml: string): string {
  return xml
    .replace(/(<!\[CDATA\[.*?(?:\]\]>|$))|<!--.*?(?:-->|$)|<(?:\w+:)?t(?:\s[^<>]*)?\/>/gs, "$1")
    .replace(/<(?:\w+:)?si(?:\s[^<>]*)?\/>/g, "<si></si>")
    .replace(/<(\/?)(?:\w+:)?si\s[^<>]*>/g, "<$1si>");
}

/** Of the styles, only number formats bear on a cell's value. */
function numberFormats(xml: string): string {
  return ["numFmts", "cellXfs"]
    .map((name) => new RegExp(`<(?:\\w+:)?${name}[\\s>].*?(?:</(?:\\w+:)?${name}>|$)`, "s").exec(xml)?.[0])
    .join("\n");
}

function inUtf8(xml: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(xml);
  return encoding?.startsWith("utf-16")
    ? new TextEncoder().encode(new TextDecoder(encoding).decode(xml))
    : xml;
}

function withCodeName(xml: Uint8Array, codeName: string): Uint8Array {
  const tag = new TextEncoder().encode(`<sheetPr codeName="${codeName}"/>`);
  const named = new Uint8Array(tag.length + xml.length);
  named.set(tag);
  named.set(xml, tag.length);
  return named;
}

function rootElement(xml: Uint8Array): string | undefined {
  return /<(?:\w+:)?(\w+)[\s/>]/.exec(new TextDecoder().decode(xml.subarray(0, 2000)))?.[1];
}

/** Bounds the sheets of an .xlsx or .xlsb workbook, and clears away markup that SheetJS misreads. */
export function tidyParts(unpacked: Parts): TidyParts {
  const parts: Parts = {};
  const notes: TidyParts["notes"] = new Map();
  let cells = 0;
  let places = 0;
  for (const [name, written] of Object.entries(unpacked)) {
    const isBinary = /\.bin$/i.test(name);
    const bytes = isBinary ? written : inUtf8(written);
    const root = isBinary ? undefined : rootElement(bytes);
    const isSheet = isBinary
      ? SHEET_RECORD.every((byte, index) => bytes[index] === byte)
      : root === "worksheet";
    if (isSheet || /worksheets[/\\][^/\\]+$/i.test(name)) {
      const sheet = (isBinary ? boundSheetBin : boundSheetXml)(bytes, MAX_WORKBOOK_CELLS - cells);
      if (!sheet) continue;
      const codeName = `callbook-${notes.size}`;
      if (sheet.notes) notes.set(codeName, sheet.notes);
      parts[name] = sheet.notes ? withCodeName(sheet.bytes, codeName) : sheet.bytes;
      cells += sheet.cells;
      places += sheet.places;
    } else if (root === "sst") parts[name] = rewrite(bytes, plainStrings);
    else parts[name] = root === "styleSheet" ? rewrite(bytes, numberFormats) : bytes;
  }
  return { parts, notes, isSparse: places > cells * PLACES_A_CELL };
}
