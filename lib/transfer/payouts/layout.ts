import { Refusal } from "@/lib/platform/access/refusal";
import { FEWEST_HEADINGS, findHeader, holdsValues } from "../imports/reader/header";
import { HEADER_SEARCH_ROWS } from "../imports/reader/limits";
import { checkSheet } from "../imports/reader/sheet-faults";
import { columnLetters, excerpt, type Row, type Table } from "../imports/reader/table";
import { isAlike } from "../imports/sources/recognise";
import { countPayoutHeadings } from "./headings";
import type { PayoutSource } from "./plan";

const SAMPLE_ROWS = 150;

/** Where a file's lines are. */
export type Layout = { table: Table; header: Row; headings: string[]; body: Row[] };

function layoutOf(table: Table): (Layout & { known: number }) | null {
  const top = table.rows.slice(0, HEADER_SEARCH_ROWS);
  const isWords = (row: Row): boolean =>
    !holdsValues(row) && !row.cells.some((cell) => /^[\d.,]{2,}$/.test(cell.trim()));
  const counts = top.map((row) => (isWords(row) ? countPayoutHeadings(row.cells) : 0));
  const known = Math.max(0, ...counts);
  const unfamiliar = [
    findHeader(table).header,
    ...top.filter(({ cells }) => cells.filter(Boolean).length > 1).slice(0, 1),
  ];
  const header =
    known >= FEWEST_HEADINGS ? top[counts.indexOf(known)] : unfamiliar.find((row) => row && isWords(row));
  if (!header) return null;
  const headings = header.cells.map(
    (cell, index) => excerpt(cell) || `Column ${columnLetters(index)} (no heading)`,
  );
  return { table, header, headings, known, body: table.rows.filter(({ line }) => line > header.line) };
}

export const headed = (headings: string[]): { columns: { heading: string }[] } => ({
  columns: headings.map((heading) => ({ heading })),
});

/** The sheets that have headings, the likeliest first: one like a known source's, else the one that names the most. */
export function findLayouts(tables: Table[], sources: PayoutSource[]): [Layout, ...Layout[]] {
  const isKnown = ({ headings }: Layout): number =>
    Number(sources.some((source) => isAlike(source, headed(headings))));
  const [best, ...others] = tables
    .flatMap((table) => layoutOf(table) ?? [])
    .sort((a, b) => isKnown(b) - isKnown(a) || b.known - a.known || b.body.length - a.body.length);
  if (best) return [best, ...others];
  for (const table of tables) checkSheet(table);
  const first = tables.find(({ rows }) => rows.length > 0)?.rows[0];
  if (!first) throw new Refusal("invalid", "The file is empty.");
  throw new Refusal(
    "invalid",
    `The file has no header row: line ${first.line} should name the columns, such as Call Number and Amount.`,
  );
}

/** Short cells from rows all through the file, which is enough to guess from and fits in one request. */
export function sampleOf({ body, headings }: Layout): string[][] {
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  return body
    .filter((_, index) => index % step === 0)
    .map(({ cells }) => cells.slice(0, headings.length).map((cell) => excerpt(cell.trim().slice(0, 40))));
}
