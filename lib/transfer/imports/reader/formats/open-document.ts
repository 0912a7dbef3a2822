import { strFromU8, strToU8, zipSync } from "fflate";
import { read, type WorkBook } from "xlsx";
import { MAX_WORKBOOK_CELLS } from "../limits";
import { type Grid, withNotes } from "../table";
import { checkSheetCount, readLoneSheet } from "./lone-sheet";
import { attributeIn, elementsOf, withDoubleQuotes } from "./markup";
import { boundRows } from "./open-document-rows";
import { VALUES_ONLY } from "./sheet-grid";
import { damagedWorkbook, hasPassword } from "./unreadable";
import type { Parts } from "./unzip";

const MANIFEST = "META-INF/manifest.xml";

/** The styles, and the day that dates count from. SheetJS complains on the console of conditional formats. */
function sharedByAllSheets(stylesPart: string, content: string): string {
  const styles = [...elementsOf(stylesPart, "styles"), ...elementsOf(content, "automatic-styles")];
  const dayZero = /<table:null-date\s[^<>]*>/.exec(content)?.[0] ?? "";
  return dayZero + styles.map(({ body }) => body.replace(/<style:map\s[^<>]*>/g, "")).join("");
}

function hiddenSheetStyles(styles: string): Set<string | undefined> {
  const hiding = elementsOf(styles, "style").filter(({ body }) => /table:display=["']false/.test(body));
  return new Set(hiding.map(({ tag }) => attributeIn(tag, "name") ?? ""));
}

function bookOf(styles: string, rows: string): WorkBook {
  const content = `<office:spreadsheet>${styles}<table:table table:name="Sheet">${rows}</table:table></office:spreadsheet>`;
  const parts = {
    [MANIFEST]: strToU8("<manifest/>"),
    "styles.xml": strToU8("<styles/>"),
    "content.xml": strToU8(content),
  };
  return read(zipSync(parts, { level: 0 }), { type: "array", dense: true, ...VALUES_ONLY });
}

/** The visible sheets of an .ods file. SheetJS does not say which of its sheets and rows are hidden. */
export function readOpenDocument(parts: Parts): Grid[] {
  const textOf = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  if (textOf(MANIFEST).includes("encryption-data")) throw hasPassword();
  const content = textOf("content.xml");
  const [spreadsheet] = elementsOf(content, "spreadsheet");
  if (!spreadsheet) throw damagedWorkbook();
  const styles = sharedByAllSheets(textOf("styles.xml"), content);
  const hiddenStyles = hiddenSheetStyles(styles);
  const sheets = elementsOf(spreadsheet.body, "table").filter(
    ({ tag }) => !hiddenStyles.has(attributeIn(tag, "style-name")),
  );
  checkSheetCount(sheets, styles);
  let cellsLeft = MAX_WORKBOOK_CELLS;
  return sheets.map((sheet) => {
    const { xml, cells, ...notes } = boundRows(withDoubleQuotes(sheet.body), cellsLeft);
    cellsLeft -= cells;
    const grid = readLoneSheet(sheet, () => bookOf(styles, xml));
    return withNotes(grid, notes);
  });
}
