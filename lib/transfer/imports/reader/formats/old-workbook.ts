import { read, set_cptable, type WorkBook } from "xlsx";
import * as codePages from "xlsx/dist/cpexcel.full.mjs";
import type { Grid } from "../table";
import { readWithinLimit, sheetGrid, VALUES_ONLY, visibleSheets } from "./sheet-grid";
import { damagedWorkbook, hasPassword } from "./unreadable";

// Before Excel 97, text was in the code page of the computer that saved it.
set_cptable(codePages);

function open(bytes: Uint8Array): WorkBook {
  try {
    return read(bytes, { type: "array", cellFormula: false, ...VALUES_ONLY });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? hasPassword() : damagedWorkbook();
  }
}

/** The visible sheets of a binary .xls file. It is not packed, so its size bounds the work. */
export function readOldWorkbook(bytes: Uint8Array): Grid[] {
  const book = open(bytes);
  return readWithinLimit(visibleSheets(book), (name) => sheetGrid(book, name));
}
