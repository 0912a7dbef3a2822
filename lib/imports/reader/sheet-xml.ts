import { Refusal } from "@/lib/access/refusal";
import { formatCount } from "@/lib/values/text";
import { HEADER_SEARCH_ROWS, MAX_ROWS, MAX_WORKBOOK_CELLS, tooManyRows } from "./limits";

const [OPEN, CLOSE, SLASH, COLON, SPACE] = [0x3c, 0x3e, 0x2f, 0x3a, 0x20];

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

/**
 * Checks the limits on the bytes, before SheetJS builds an object for every cell. Each sheet is cut off
 * after its cells, because SheetJS also builds one for every address that a link's range covers.
 */
export function boundSheets(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  let cells = 0;
  function bound(xml: Uint8Array): Uint8Array {
    let filledRows = 0;
    let counted = false;
    let cellsEnd = xml.length;
    eachTag(xml, (is, closes, end) => {
      if (is("sheetData")) cellsEnd = xml.indexOf(CLOSE, end) + 1;
      if (closes) return;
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
  return Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, bound(xml)]));
}
