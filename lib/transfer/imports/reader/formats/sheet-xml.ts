import { utils } from "xlsx";
import type { Refusal } from "@/lib/platform/access/refusal";
import { HEADER_SEARCH_ROWS, MAX_COLUMNS, MAX_ROWS, tooManyCells, tooManyRows } from "../limits";
import type { SheetNotes } from "../table";
import { damagedSheet } from "./unreadable";

const [OPEN, CLOSE, SLASH, COLON, SPACE] = [0x3c, 0x3e, 0x2f, 0x3a, 0x20];
const TAG_BYTES = 200;
const TOP_CELLS = HEADER_SEARCH_ROWS * MAX_COLUMNS;
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?\bref\s*=\s*["']([$A-Z\d:]+)["']/gi;

/** A sheet's part made safe for SheetJS. `places` adds up how far each row reaches. */
export type BoundSheet = { bytes: Uint8Array; cells: number; places: number; notes?: SheetNotes };

/** Calls `visit` for each tag, with a test of its name that ignores any namespace prefix. */
function eachTag(
  xml: Uint8Array,
  visit: (is: (name: string) => boolean, closes: boolean, start: number, end: number) => void,
): void {
  let start = 0;
  let end = 0;
  function is(name: string): boolean {
    if (end - start !== name.length) return false;
    for (let at = start; at < end; at++) if (xml[at] !== name.charCodeAt(at - start)) return false;
    return true;
  }
  for (let at = xml.indexOf(OPEN); at !== -1; at = xml.indexOf(OPEN, end)) {
    const closes = xml[at + 1] === SLASH;
    start = at + (closes ? 2 : 1);
    for (end = start; (xml[end] ?? 0) > SPACE && xml[end] !== CLOSE && xml[end] !== SLASH; end++) {
      if (xml[end] === COLON) start = end + 1;
    }
    visit(is, closes, at, end);
  }
}

const decoder = new TextDecoder();

/** The number of the column that a cell's tag names, or 0. `from` is where its attributes start. */
function columnOf(xml: Uint8Array, from: number): number {
  const letters =
    /^[^>]*\sr=["']([A-Z]+)/.exec(decoder.decode(xml.subarray(from, from + TAG_BYTES)))?.[1] ?? "";
  return utils.decode_col(letters) + 1;
}

function topOnly(rows: Uint8Array, fault: Refusal): BoundSheet {
  const bytes = new TextEncoder().encode(`<sheetData>${decoder.decode(rows)}</sheetData>`);
  return { bytes, cells: 0, places: 0, notes: { fault, hiddenLines: new Set() } };
}

/** Writes the merged ranges over whatever follows the cells, since a copy of the part may be 400 MB. */
function withOnlyMerges(xml: Uint8Array, cellsStart: number, cellsEnd: number): Uint8Array {
  const after = xml.subarray(cellsEnd);
  const merges = Array.from(
    decoder.decode(after).matchAll(MERGE),
    ([, range = ""]) => `<mergeCell ref="${range.replaceAll("$", "").toUpperCase()}">`,
  );
  const { written } = new TextEncoder().encodeInto(merges.join(""), after);
  return xml.subarray(cellsStart, cellsEnd + written);
}

/**
 * Checks the limits on the bytes, before SheetJS builds an object for every cell. Only the cells and
 * merged ranges are kept, because SheetJS also builds one for every address that a link's range covers.
 */
export function boundSheetXml(xml: Uint8Array, cellsLeft: number): BoundSheet {
  let [cells, places, filledRows, lastCell] = [0, 0, 0, 0];
  let [cellsStart, cellsEnd, topStart, topEnd] = [0, 0, 0, 0];
  let counted = false;
  let line = 0;
  const hiddenLines = new Set<number>();
  function startRow(from: number): void {
    const tag = decoder.decode(xml.subarray(from, xml.indexOf(CLOSE, from)));
    counted = false;
    if (tag.endsWith("/")) return;
    line = Number(/\sr=["'](\d+)/.exec(tag)?.[1] ?? line + 1);
    if (/\shidden=["'](1|true)/.test(tag)) hiddenLines.add(line);
  }
  eachTag(xml, (is, closes, start, end) => {
    if (is("sheetData")) {
      const tagEnd = xml.indexOf(CLOSE, end) + 1;
      if (closes || xml[tagEnd - 2] === SLASH) cellsEnd = tagEnd;
      if (!closes) [cellsStart, topStart] = [start, tagEnd];
    }
    if (closes && is("row")) {
      if (lastCell > 0) places += columnOf(xml, lastCell);
      if (filledRows <= HEADER_SEARCH_ROWS && cells <= TOP_CELLS) topEnd = xml.indexOf(CLOSE, end) + 1;
      lastCell = 0;
    }
    if (closes) return;
    if (is("c")) lastCell = end;
    if (is("row")) startRow(end);
    if (is("c") || is("row")) cells++;
    if (!counted && (is("v") || is("is"))) {
      counted = true;
      filledRows++;
    }
  });
  const top = xml.subarray(topStart, topEnd);
  if (filledRows > MAX_ROWS + HEADER_SEARCH_ROWS) return topOnly(top, tooManyRows(MAX_ROWS));
  if (cells > cellsLeft) return topOnly(top, tooManyCells());
  if (cellsEnd <= cellsStart) return topOnly(top, damagedSheet());
  const bytes = withOnlyMerges(xml, cellsStart, cellsEnd);
  return { bytes, cells, places, ...(hiddenLines.size > 0 && { notes: { hiddenLines } }) };
}
