import { Refusal } from "@/lib/platform/access/refusal";
import { HEADER_SEARCH_ROWS } from "@/lib/transfer/imports/reader/limits";
import { columnLetters, excerpt, type Row, type Table } from "@/lib/transfer/imports/reader/table";
import { readTables, type UploadedFile } from "@/lib/transfer/imports/reader/tables";
import { sheetRowOf } from "@/lib/transfer/small-sheets/sheet-row";
import { formatCount } from "@/lib/values/text";
import { meaningsOf } from "./headings";
import { MOST_LIST_ROWS, type PriceList, type Section } from "./price-list";

const NO_HEADINGS =
  "No row has the headings of a price list, such as Part No, Description and MRP. Put them above the parts, or use the template.";
const TOO_MANY = `The file has more than ${formatCount(MOST_LIST_ROWS)} rows. Split it and import each part.`;
const LONGEST_HEADING = 60;

/** A row with a number in it holds values, whatever its other cells say. */
function knownHeadings({ cells }: Row): string[] {
  if (cells.some((cell) => /^[\d.,]+$/.test(cell.trim()))) return [];
  const known = cells.filter((cell) => cell.length <= LONGEST_HEADING && meaningsOf(cell).length > 0);
  return [...new Set(known)];
}

function isSurelyHeader(row: Row): boolean {
  const known = knownHeadings(row);
  return known.length >= 2 && known.some((heading) => meaningsOf(heading).join() === "code");
}

/** Where the code has an unfamiliar heading, the user says which column it is. */
function firstHeader({ rows }: Table): Row | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const counts = top.map((row) => knownHeadings(row).length);
  return top.find(isSurelyHeader) ?? top[counts.indexOf(Math.max(2, ...counts))];
}

/** Such as NDP and MRP under Price. A part would have something in the first column that has a known heading. */
function isSubheadings(row: Row, header: Row): boolean {
  const first = header.cells.findIndex((heading) => meaningsOf(heading).length > 0);
  const under = row.cells[first]?.trim();
  const isFree = !under || under === header.cells[first]?.trim();
  return row.line === header.line + 1 && isFree && knownHeadings(row).length >= 2;
}

function headingsOf(header: Row, lower: Row | undefined, body: Row[]): string[] {
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length);
  const written = Array.from({ length: width }, (_, place) =>
    excerpt((lower?.cells[place]?.trim() || header.cells[place] || "").replace(/\s+/g, " ")),
  );
  return written.map((heading, place) => {
    if (heading === "") return `Column ${columnLetters(place)}`;
    const earlier = written.slice(0, place).filter((each) => each === heading).length;
    return earlier > 0 ? `${heading} (${earlier + 1})` : heading;
  });
}

/** Each row of headings starts a section, since a later one may put its columns in another order. */
function sectionsOf(table: Table): Section[] {
  const first = firstHeader(table);
  if (!first) return [];
  if (table.fault) throw table.fault;
  const firstText = first.cells.join();
  const groups: { header: Row; body: Row[] }[] = [];
  for (const row of table.rows.slice(table.rows.indexOf(first))) {
    if (row.cells.join() === firstText || isSurelyHeader(row)) groups.push({ header: row, body: [] });
    else groups.at(-1)?.body.push(row);
  }
  return groups.map(({ header, body }) => {
    const lower = body[0] && isSubheadings(body[0], header) ? body.shift() : undefined;
    const headings = headingsOf(header, lower, body);
    const places = [...headings.keys()];
    return { sheet: table.sheet, headings, rows: body.map((row) => sheetRowOf(row, header, places)) };
  });
}

/** Pure, so that it can run in a browser's worker. Every sheet that has the headings is read. */
export async function readPriceList(file: UploadedFile): Promise<PriceList> {
  const tables = await readTables(file);
  const sections = tables.flatMap(sectionsOf);
  if (sections.length === 0)
    throw tables.find(({ fault }) => fault)?.fault ?? new Refusal("invalid", NO_HEADINGS);
  if (sections.reduce((sum, { rows }) => sum + rows.length, 0) > MOST_LIST_ROWS)
    throw new Refusal("tooLarge", TOO_MANY);
  const unread = tables.filter(
    ({ sheet, rows }) => rows.length > 0 && !sections.some((section) => section.sheet === sheet),
  );
  return { sections, unreadSheets: unread.flatMap(({ sheet }) => sheet ?? []) };
}
