import { Refusal } from "@/lib/platform/access/refusal";
import { formatCount } from "@/lib/values/text";
import { HEADER_SEARCH_ROWS, MAX_ROWS, MAX_WORKBOOK_CELLS, tooManyRows } from "./limits";

const [OPEN, CLOSE, SLASH, COLON, SPACE] = [0x3c, 0x3e, 0x2f, 0x3a, 0x20];
const TAG_BYTES = 200;
/** A cell kept by its address costs about as much as this many empty places in a row. */
const PLACES_A_CELL = 8;

export type BoundSheets = {
  parts: Record<string, Uint8Array>;
  /** Whether rows are so nearly empty that an array for each, as long as its last cell, would waste the memory. */
  isSparse: boolean;
};

/** Calls `visit` for each tag, with a test of its name that ignores any namespace prefix. */
function eachTag(
  xml: Uint8Array,
  visit: (is: (name: string) => boolean, closes: boolean, end: number) => void,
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
    visit(is, closes, end);
  }
}

const decoder = new TextDecoder();

/** The number of the column that a cell's tag names, or 0. `from` is where its attributes start. */
function columnOf(xml: Uint8Array, from: number): number {
  const letters =
    /^[^>]*\sr=["']([A-Z]+)/.exec(decoder.decode(xml.subarray(from, from + TAG_BYTES)))?.[1] ?? "";
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/**
 * Checks the limits on the bytes, before SheetJS builds an object for every cell. Each sheet is cut off
 * after its cells, because SheetJS also builds one for every address that a link's range covers.
 */
export function boundSheets(parts: Record<string, Uint8Array>): BoundSheets {
  let cells = 0;
  let places = 0;
  function bound(xml: Uint8Array): Uint8Array {
    let filledRows = 0;
    let counted = false;
    let cellsEnd = xml.length;
    let lastCell = 0;
    eachTag(xml, (is, closes, end) => {
      if (is("sheetData")) cellsEnd = xml.indexOf(CLOSE, end) + 1;
      if (closes && is("row") && lastCell > 0) {
        places += columnOf(xml, lastCell);
        lastCell = 0;
      }
      if (closes) return;
      if (is("c")) lastCell = end;
      if (is("row")) counted = false;
      if ((is("c") || is("row")) && ++cells > MAX_WORKBOOK_CELLS) {
        const limit = formatCount(MAX_WORKBOOK_CELLS);
        throw new Refusal(
          "tooLarge",
          `The workbook has more than ${limit} cells. Save it as CSV, or split it.`,
        );
      }
      if (!counted && (is("v") || is("is"))) {
        counted = true;
        if (++filledRows > MAX_ROWS + HEADER_SEARCH_ROWS) throw tooManyRows(MAX_ROWS);
      }
    });
    return xml.subarray(0, cellsEnd);
  }
  const bounded = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, bound(xml)]));
  return { parts: bounded, isSparse: places > cells * PLACES_A_CELL };
}
