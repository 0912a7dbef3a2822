import { countHeadings } from "./headings";
import { HEADER_SEARCH_ROWS } from "./limits";
import type { Row, Table } from "./table";

export const FEWEST_HEADINGS = 2;
const SURELY_HEADINGS = 5;
const PHONE_OR_DATE = /\d{5} ?\d{5}|\d[-/.]\w+[-/.]\d/;

type Headed = { table: Table; header: Row | undefined; known: number };

export function holdsValues({ cells }: Row): boolean {
  return cells.some((cell) => PHONE_OR_DATE.test(cell.slice(0, 100)));
}

/** The row that names the most fields. Among unfamiliar headings, the first wide row, if it holds only words. */
export function findHeader(table: Table): Headed {
  const top = table.rows.slice(0, HEADER_SEARCH_ROWS);
  const counts = top.map((row) => {
    const count = countHeadings(row.cells);
    return count < SURELY_HEADINGS && holdsValues(row) ? 0 : count;
  });
  const known = Math.max(0, ...counts);
  if (known >= FEWEST_HEADINGS) return { table, header: top[counts.indexOf(known)], known };
  const filled = top.map(({ cells }) => cells.filter(Boolean).length);
  const wide = top[filled.findIndex((count) => count >= 3 && count > Math.max(...filled) / 2)];
  return { table, header: wide && !holdsValues(wide) ? wide : undefined, known };
}

/** Among sheets with no headings, one that cannot be read is the likeliest to hold the calls. */
function standing({ table, header }: Headed): number {
  return header ? 2 : Number(table.fault !== undefined);
}

/** The sheets that hold anything, the likeliest first. */
export function rankSheets(tables: Table[]): Headed[] {
  return tables
    .filter(({ rows, fault }) => rows.length > 0 || fault)
    .map(findHeader)
    .sort((a, b) => standing(b) - standing(a) || b.known - a.known);
}
