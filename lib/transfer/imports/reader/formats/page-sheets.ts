import { FEWEST_HEADINGS, findHeader } from "../header";
import type { Grid } from "../table";

const CAPTION_ROWS = 10;
const PHONE = /\d{5} ?\d{5}/;

type Part = { grid: Grid; width: number; headings: string | undefined };

function describe(grid: Grid): Part {
  const { header, known } = findHeader(grid);
  return {
    grid,
    width: grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
    headings: known >= FEWEST_HEADINGS ? header?.cells.join("\t") : undefined,
  };
}

/** The next page of a report, or the rows of a table whose headings are a table of their own. */
function continues(first: Part, { width, headings, grid }: Part): boolean {
  if (headings) return headings === first.headings;
  return width > 2 && width <= first.width && width > first.width / 2 && !findHeader(grid).header;
}

/** A title, a footer or a sign-in form: a few short rows, none of which could be a call. */
function isCaption({ grid, headings }: Part, widest: number): boolean {
  return (
    !grid.fault &&
    grid.rows.every(({ cells }) => {
      const filled = cells.filter(Boolean).length;
      if (filled <= 2 && !headings) return true;
      const isSmall = grid.rows.length <= CAPTION_ROWS && filled <= widest / 2;
      return isSmall && !cells.some((cell) => PHONE.test(cell));
    })
  );
}

function append(to: Grid, { rows, merges, fault }: Grid): void {
  const offset = to.rows.at(-1)?.line ?? 0;
  for (const row of rows) to.rows.push({ ...row, line: row.line + offset });
  for (const merge of merges) {
    to.merges.push({ ...merge, line: merge.line + offset, lastLine: merge.lastLine + offset });
  }
  if (fault) to.fault ??= fault;
}

/** Makes a sheet of each of a web page's tables, joining those that continue another and dropping captions. */
export function pageSheets(grids: Grid[]): Grid[] {
  const parts = grids.map(describe);
  const widest = parts.reduce((most, { width }) => Math.max(most, width), 0);
  const sheets: Part[] = [];
  for (const part of parts.filter((each) => !isCaption(each, widest))) {
    const last = sheets.at(-1);
    if (last && continues(last, part)) append(last.grid, part.grid);
    else sheets.push(part);
  }
  return sheets.map(({ grid }, index) => ({
    ...grid,
    sheet: sheets.length > 1 ? `Table ${index + 1}` : null,
  }));
}
