import { zipSync } from "fflate";
import { read } from "xlsx";
import { isRefusal, type Refusal } from "@/lib/platform/access/refusal";
import { MAX_ROWS, tooManyCells, tooManyRows } from "./limits";
import { readOpenDocument } from "./open-document";
import { sheetGrid, VALUES_ONLY, visibleSheets } from "./sheet-grid";
import type { Cut } from "./sheet-xml";
import type { Grid } from "./table";
import { damagedSheet, damagedWorkbook } from "./unreadable";
import { unzipParts } from "./unzip";
import { tidyParts } from "./workbook-parts";

const CUT_FAULTS: Record<Cut, () => Refusal> = {
  rows: () => tooManyRows(MAX_ROWS),
  cells: tooManyCells,
  damage: damagedSheet,
};

type Repacked = { zip: Uint8Array; isSparse: boolean; isBinary: boolean };

/** SheetJS unpacks whatever it is given, so it gets only parts that have been unpacked within the limit. */
async function unpack(bytes: Uint8Array): Promise<Repacked | Grid[]> {
  const unpacked = await unzipParts(bytes);
  if (Object.keys(unpacked).some((name) => /^\/?META-INF.manifest\.xml$/i.test(name))) {
    return readOpenDocument(unpacked);
  }
  if (!unpacked["[Content_Types].xml"]) throw damagedWorkbook();
  const { parts, isSparse } = tidyParts(unpacked);
  return { zip: zipSync(parts, { level: 0 }), isSparse, isBinary: "xl/workbook.bin" in parts };
}

function readExcel({ zip, isSparse, isBinary }: Repacked): Grid[] {
  // From XML, SheetJS tells of hidden rows only along with styles, and of a missing result only with its formula.
  const fromXml = { cellStyles: !isBinary, cellFormula: !isBinary, sheetStubs: !isBinary };
  const book = read(zip, { type: "array", dense: !isSparse, ...VALUES_ONLY, ...fromXml });
  const cuts = new Map(book.Workbook?.Sheets?.map(({ name, CodeName }) => [name, CodeName]));
  return visibleSheets(book).map((name) => {
    const cut = isBinary ? undefined : CUT_FAULTS[cuts.get(name) as Cut];
    return { ...sheetGrid(book, name), ...(cut && { fault: cut() }) };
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
