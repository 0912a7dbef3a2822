import { zipSync } from "fflate";
import { read } from "xlsx";
import { isRefusal } from "@/lib/platform/access/refusal";
import { type Grid, withNotes } from "../table";
import { sheetGrid, VALUES_ONLY, visibleSheets } from "./sheet-grid";
import { damagedWorkbook } from "./unreadable";
import { unzipParts } from "./unzip";
import { type TidyParts, tidyParts } from "./workbook-parts";

type Repacked = Omit<TidyParts, "parts"> & { zip: Uint8Array; isBinary: boolean };

/** SheetJS unpacks whatever it is given, so it gets only parts that have been unpacked within the limit. */
async function unpack(bytes: Uint8Array): Promise<Repacked | Grid[]> {
  const unpacked = await unzipParts(bytes);
  if (Object.keys(unpacked).some((name) => /^\/?META-INF.manifest\.xml$/i.test(name))) {
    return (await import("./open-document")).readOpenDocument(unpacked);
  }
  if (!unpacked["[Content_Types].xml"]) throw damagedWorkbook();
  const { parts, ...findings } = tidyParts(unpacked);
  return { zip: zipSync(parts, { level: 0 }), ...findings, isBinary: "xl/workbook.bin" in parts };
}

function readExcel({ zip, notes, isSparse, isBinary }: Repacked): Grid[] {
  // Only in XML can a formula lack its result.
  const formulas = { cellFormula: !isBinary, sheetStubs: !isBinary };
  const book = read(zip, { type: "array", dense: !isSparse, ...VALUES_ONLY, ...formulas });
  const notesOf = new Map(book.Workbook?.Sheets?.map(({ name, CodeName }) => [name, notes.get(CodeName)]));
  return visibleSheets(book).map((name) => {
    const [grid, own] = [sheetGrid(book, name), notesOf.get(name)];
    return own ? withNotes(grid, own) : grid;
  });
}

/** The visible sheets of a zipped workbook: .xlsx, .xlsb or .ods. */
export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const opened = await unpack(bytes);
    return Array.isArray(opened) ? opened : readExcel(opened);
  } catch (error) {
    throw isRefusal(error) ? error : damagedWorkbook();
  }
}
