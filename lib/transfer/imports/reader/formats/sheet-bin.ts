import { tooManyCells } from "../limits";
import type { BoundSheet } from "./sheet-xml";

/** The kinds of record, as [MS-XLSB] numbers them. */
const [ROW, LAST_PLACED_CELL, LAST_CELL, RICH_CELL] = [0, 11, 18, 62];
const [CELLS_END, LINK] = [146, 494];

/** Does for an .xlsb sheet what `boundSheetXml` does for XML. Null if its cells break off. */
export function boundSheetBin(bytes: Uint8Array, cellsLeft: number): BoundSheet | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  /** Seven bits a byte, the lowest first. */
  function readNumber(mostBytes: number): number {
    let number = 0;
    for (let index = 0; index < mostBytes; index++) {
      const byte = bytes[at++] ?? 0;
      number += (byte & 0x7f) << (7 * index);
      if (byte < 0x80) break;
    }
    return number;
  }
  let [cells, places, reach, end] = [0, 0, 0, 0];
  let isWhole = false;
  while (at < bytes.length) {
    const kind = readNumber(2);
    const size = readNumber(4);
    if (kind === LINK || at + size > bytes.length) break;
    if ((kind <= LAST_CELL || kind === RICH_CELL) && ++cells > cellsLeft) throw tooManyCells();
    if (kind === ROW || kind === CELLS_END) [places, reach] = [places + reach, 0];
    else if ((kind <= LAST_PLACED_CELL || kind === RICH_CELL) && size >= 4) reach = view.getUint32(at, true);
    isWhole ||= kind === CELLS_END;
    at += size;
    end = at;
  }
  return isWhole ? { bytes: bytes.subarray(0, end), cells, places } : null;
}
