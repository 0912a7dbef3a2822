import { escapeUTF8 } from "entities/escape";
import { read } from "xlsx";
import type { Grid } from "../table";
import { checkSheetCount, readLoneSheet } from "./lone-sheet";
import { attributeIn, elementsOf, withDoubleQuotes } from "./markup";
import { readWithinLimit, VALUES_ONLY } from "./sheet-grid";

const CDATA = /<!\[CDATA\[(.*?)(?:\]\]>|$)/gs;
const EMPTY_CELL = /<(?:\w+:)?Cell(\s[^<>]*?)(?:\/>|>\s*<\/(?:\w+:)?Cell>)/g;
const TYPED = /(<(?:\w+:)?Data\s[^<>]*Type=["'])(Number|DateTime)(["'][^<>]*>)([^<]*)/g;
const FITS: Record<string, RegExp> = {
  Number: /^\s*-?(0|[1-9]\d{0,10})(\.\d+)?(e[-+]?\d+)?\s*$/i,
  DateTime: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?$/,
};

/** Portals call `0045120` a number and `03/04/2026` a date, which SheetJS would make 45120 and 4 March. */
function keepAsWritten(whole: string, before: string, type: string, after: string, text: string): string {
  return FITS[type]?.test(text) ? whole : `${before}String${after}${text}`;
}

/** SheetJS ignores the span of a cell that closes itself, and drops a formula that has no value. */
function spellOut(_whole: string, attributes: string): string {
  const noResult = attributeIn(attributes, "Formula") ? '<Data ss:Type="Number">NaN</Data>' : "";
  return `<Cell${attributes}>${noResult}</Cell>`;
}

function plainRows(rows: string): string {
  return rows
    .replace(CDATA, (_whole, text: string) => escapeUTF8(text))
    .replace(TYPED, keepAsWritten)
    .replace(EMPTY_CELL, spellOut);
}

/** The visible sheets of an Excel 2003 XML file. */
export function readXmlWorkbook(xml: string): Grid[] {
  const calendar = /<(\w+:)?Date1904\s*\/?>/.test(xml) ? "<ExcelWorkbook><Date1904/></ExcelWorkbook>" : "";
  // SheetJS never finishes with styles that inherit in a circle.
  const styles = elementsOf(xml, "Styles")[0]?.body.replace(/\bParent\s*=/g, "Base=") ?? "";
  const sheets = elementsOf(xml, "Worksheet").filter(({ body }) => !/Visible>Sheet(Very)?Hidden</.test(body));
  checkSheetCount(sheets, styles);
  return readWithinLimit(sheets, (sheet) => {
    const table = elementsOf(sheet.body, "Table")[0];
    return readLoneSheet({ ...sheet, isClosed: sheet.isClosed && table?.isClosed !== false }, () => {
      const rows = `<Worksheet ss:Name="Sheet"><Table>${plainRows(table?.body ?? "")}</Table></Worksheet>`;
      const book = `<?xml version="1.0"?><Workbook>${calendar}<Styles>${styles}</Styles>${rows}</Workbook>`;
      return read(withDoubleQuotes(book), { type: "string", ...VALUES_ONLY });
    });
  });
}
