import { Refusal } from "@/lib/platform/access/refusal";
import { MAX_WORKBOOK_CELLS, tooManyCells } from "../limits";
import type { Grid } from "../table";
import { type HtmlTable, newHtmlTable } from "./html-table";
import { type Attributes, visitTags } from "./html-tags";
import { pageSheets } from "./page-sheets";

const UNSEEN = /^(script|style|title|xml|iframe|noembed|noframes)$/;
const BLOCK = /^(p|div|li|h\d)$/;
const SECTION = /^t(head|body|foot)$/;
/** A table costs about as much memory as this many cells. */
const CELLS_A_TABLE = 200;

function noTable(html: string): Refusal {
  return new Refusal(
    "invalid",
    /<frameset[\s>]/i.test(html) && /Excel/.test(html)
      ? "The file is only the frame of a web page that Excel saved, and its sheets are in a separate folder. Open it in Excel and save it as .xlsx."
      : "The file is a web page with no table of calls, such as a portal's sign-in page. Sign in and download it again.",
  );
}

/** A narrow table inside a cell only arranges that cell's text, such as the lines of an address. */
function arrangesText({ rows, fault }: Grid): boolean {
  return !fault && rows.length <= 10 && rows.every(({ cells }) => cells.filter(Boolean).length <= 2);
}

/**
 * Every table of a web page, with its cells as text. SheetJS's own reader ends a table at the first one
 * nested in it, knows few entities and no hidden rows, and takes time as the square of the spans.
 */
function tablesIn(html: string): Grid[] {
  const grids: Grid[] = [];
  const open: HtmlTable[] = [];
  let cells = 0;
  /** The element being passed over, whose text a browser does not show. */
  let unseen: string | null = null;
  let atLineStart = true;

  function spend(count: number): void {
    cells += count;
    if (cells > MAX_WORKBOOK_CELLS) throw tooManyCells();
  }

  function closeTable(): void {
    const table = open.pop();
    if (!table) return;
    table.endSection();
    const outer = open.at(-1);
    if (!outer || !arrangesText(table.grid)) return void grids.push(table.grid);
    const lines = table.grid.rows.map((row) => row.cells.filter(Boolean).join(" "));
    outer.write(`\n${lines.join("\n").replaceAll("&", "&amp;")}\n`);
  }

  function writeText(text: string): void {
    if (unseen) return;
    open.at(-1)?.write(text.replace(/[ \t\r\n]+/g, " "));
    atLineStart &&= text.trim() === "";
  }

  /** Ends the cell, row, section or line that this tag bounds. */
  function endPart(name: string): void {
    const table = open.at(-1);
    if (name === "td" || name === "th") table?.endCell();
    else if (name === "tr") table?.endRow();
    else if (SECTION.test(name)) table?.endSection();
    else if (name === "br" || (BLOCK.test(name) && !atLineStart)) {
      table?.write("\n");
      atLineStart = true;
    }
  }

  function openTag(name: string, attributes: Attributes, closesItself: boolean): void {
    if (unseen) return;
    const table = open.at(-1);
    if (name === "td" || name === "th") table?.startCell(attributes);
    else if (name === "tr") table?.startRow(attributes);
    else if (name === "table") {
      if (!table?.isInCell()) closeTable();
      spend(CELLS_A_TABLE);
      open.push(newHtmlTable(spend));
    } else if (UNSEEN.test(name) && !closesItself) unseen = name;
    else endPart(name);
  }

  function closeTag(name: string): void {
    if (name === unseen) unseen = null;
    if (unseen) return;
    if (name === "table") closeTable();
    else endPart(name);
  }

  visitTags(html, { open: openTag, close: closeTag, text: writeText });
  while (open.length > 0) closeTable();
  return grids;
}

/** The tables of a web page, which is what many portals give as .xls. */
export function readHtml(html: string): Grid[] {
  const sheets = pageSheets(tablesIn(html));
  if (sheets.length === 0) throw noTable(html);
  return sheets;
}
