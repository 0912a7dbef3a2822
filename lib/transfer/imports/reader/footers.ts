import { readPhones } from "./phones";
import type { Column } from "./plan";
import type { Row } from "./table";

const TOTAL_LABEL = /^(grand|sub|page)?[ -]?totals?\b/i;
const COUNTED = "(records?|rows?|calls?|entries|items?|results?|complaints?|tickets?)";

/** How a report's own lines begin, after any stars or dashes. */
const FOOTER = new RegExp(
  `^[\\s*#=_~<([\\p{Pd}]*(${[
    String.raw`((this )?(report|file|data) (was )?)?(generated|printed|exported|downloaded|extracted|prepared|created|run)( (on|at|by|from|date|time)\b| ?:)`,
    String.raw`(report|print|export) (date|time)\b|(data )?as o[nf]\b`,
    String.raw`page( no)?[ .:]*\d+( ?(of|/) ?\d+)?\W*$`,
    String.raw`end of (the )?(report|list|data|file|records)|end\W*$`,
    String.raw`(no more|no\.? of|number of|total( no\.? of| number of)?) ${COUNTED}\b|((record|row) )?count\b`,
    String.raw`[\d,]+ ${COUNTED}\b|showing \d`,
    "(legends?|disclaimer)$|(legends?|notes?|key|disclaimer|filters?( applied)?|source) ?[:-]|[a-z/]{1,6} ?= ?[a-z]{3}",
    "(this is an? )?(system|computer|auto)[ -]generated|confidential|copyright|© |powered by",
  ].join("|")})|^([*=_-] ?){3,}$`,
  "iu",
);

const MOST_FOOTER_CELLS = 4;
const SENTENCE = /^(\S+ ){3}/;

/** The different texts of a row that has too few to be a call, and no phone. A merged cell repeats its text. */
function sparseTexts({ cells }: Row): string[] | null {
  const texts: string[] = [];
  for (const cell of cells) {
    const text = cell.trim();
    if (text !== "" && !texts.includes(text) && texts.push(text) > MOST_FOOTER_CELLS) return null;
  }
  const isPhone = (text: string): boolean => text.length < 20 && readPhones(text) !== null;
  return texts.some(isPhone) ? null : texts;
}

export function isFooter(row: Row): boolean {
  return FOOTER.test(sparseTexts(row)?.[0]?.slice(0, 200) ?? "");
}

/** A customer called Total has a date or a phone. */
function isTotal({ cells }: Row, columns: Column[]): boolean {
  if (!cells.some((cell) => TOTAL_LABEL.test(cell.trim()))) return false;
  // A sum under every column of numbers gives a TOTAL row a phone.
  const hasWords = cells.some((cell) => /\p{L}{2}/u.test(cell) && !TOTAL_LABEL.test(cell.trim()));
  return !columns.some(({ field }, index) => {
    const cell = cells[index]?.trim() ?? "";
    return (
      (field === "callDate" || (field === "contactNumber" && hasWords)) &&
      /\d{4}|\d[-/.]\w+[-/.]\d/.test(cell) &&
      !TOTAL_LABEL.test(cell)
    );
  });
}

/** False for a TOTAL row, a report's footer, and headings repeated further down. */
export function isCallRow(row: Row, { columns }: { columns: Column[] }): boolean {
  const isHeadings = columns.every(
    ({ field, heading }, index) => !field || row.cells[index]?.trim() === heading,
  );
  return !isHeadings && !isTotal(row, columns) && !isFooter(row);
}

/**
 * The lines after the last call that are in no footer's known words, yet are not broken calls: a sentence alone on its
 * line, or a few words under a known footer. They are a guess, so the report names them.
 */
export function closingNotes(body: Row[], columns: Column[]): Row[] {
  const tail = body.slice(body.findLastIndex((row) => !sparseTexts(row)) + 1);
  const holdsValue = (text: string): boolean =>
    /\d{10}|\d[-/.]\w+[-/.]\d|^\S*\d\S*$/.test(text.slice(0, 200));
  let isUnderFooter = false;
  return tail.filter((row) => {
    isUnderFooter ||= isFooter(row);
    const texts = sparseTexts(row) ?? [];
    if (!isCallRow(row, { columns }) || texts.some(holdsValue) || !row.cells[0]?.trim()) return false;
    return isUnderFooter || (texts.length === 1 && SENTENCE.test(texts[0] ?? ""));
  });
}

/** Makes the test for a title that a report prints again at the top of each page. */
export function repeatsTitle(titles: Row[]): (row: Row) => boolean {
  const known = new Set(titles.flatMap((title) => sparseTexts(title)?.join("\n") ?? []));
  return (row) => known.size > 0 && known.has(sparseTexts(row)?.join("\n") ?? "");
}
