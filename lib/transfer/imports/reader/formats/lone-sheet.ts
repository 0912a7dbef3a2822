import { decodeXML } from "entities/decode";
import type { WorkBook } from "xlsx";
import { MAX_UNPACKED_BYTES, unpacksTooLarge } from "../limits";
import type { Grid } from "../table";
import { attributeIn, type Element } from "./markup";
import { sheetGrid } from "./sheet-grid";
import { damagedSheet } from "./unreadable";

/** What SheetJS takes to set up a workbook, as if it were so many bytes to read. */
const SETTING_UP = 100_000;

/** Each sheet is read with its own copy of the styles. */
export function checkSheetCount(sheets: Element[], styles: string): void {
  if (sheets.length * (styles.length + SETTING_UP) > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
}

/**
 * Where one XML text holds every sheet, a fault in any stops SheetJS. So `open` gives it a workbook of
 * just this sheet.
 */
export function readLoneSheet({ tag, isClosed }: Element, open: () => WorkBook): Grid {
  const sheet = decodeXML(attributeIn(tag, "Name") ?? "");
  try {
    const book = open();
    return {
      ...sheetGrid(book, book.SheetNames[0] ?? ""),
      sheet,
      ...(!isClosed && { fault: damagedSheet() }),
    };
  } catch {
    return { sheet, rows: [], merges: [], fault: damagedSheet() };
  }
}
