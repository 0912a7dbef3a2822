import { findHeader, holdsValues } from "./header";
import { countHeadings, fieldOfHeading } from "./headings";
import type { Grid, Merge, Row } from "./table";

const textAt = ({ cells }: Row, index: number): string => cells[index]?.trim() ?? "";

/** The upper heading over each column. Saved as CSV, a merged cell is its text and then empty cells. */
function groupsOver(upper: Row, lower: Row, merges: Merge[]): string[] {
  const across = merges.filter(({ line, column, lastColumn }) => line === upper.line && lastColumn > column);
  let start = 0;
  return Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    if (textAt(upper, index) || !textAt(lower, index) || !textAt(lower, start)) start = index;
    const isCovered = across.some(({ column, lastColumn }) => column === start && index <= lastColumn);
    return textAt(upper, across.length === 0 || isCovered ? start : index);
  });
}

/** Both words, unless only one is a known heading. "Name" under "Dealer" must not rival the customer's. */
function joinHeadings(groups: string[], lower: Row): string[] {
  const joined = groups.map((group, index) => {
    const own = textAt(lower, index);
    return group === own ? own : `${group} ${own}`.trim();
  });
  const taken = new Set(joined.map(fieldOfHeading));
  return joined.map((both, index) => {
    if (fieldOfHeading(both)) return both;
    const [group = "", own] = [groups[index], textAt(lower, index)];
    const standsAlone = groups.indexOf(group) === groups.lastIndexOf(group);
    const isFree = (heading: string): boolean =>
      !!fieldOfHeading(heading) && !taken.has(fieldOfHeading(heading));
    return (standsAlone ? [own, group] : [own]).find(isFree) ?? both;
  });
}

/** Words, and only under headings that reach over several columns. */
function isSubheadings(upper: Row, lower: Row, groups: string[]): boolean {
  const shared = new Set(groups.filter((group, index) => group && !textAt(upper, index)));
  return lower.cells.every(
    (cell, index) => !cell.trim() || (shared.has(groups[index] ?? "") && /\p{L}/u.test(cell)),
  );
}

/** The one row of headings that these two make, if they are headings. `header` is whichever names more fields. */
function joinedRow(upper: Row, lower: Row, header: Row, merges: Merge[]): Row | null {
  const isTitle = upper.cells.length === 1;
  if (lower.line !== upper.line + 1 || isTitle || holdsValues(upper) || holdsValues(lower)) return null;
  // A payout's first line may have no date or phone, and a word such as Incentive that is also a heading.
  if (lower.cells.some((cell) => /^-?\d[\d.,]+$/.test(cell.trim()))) return null;
  const groups = groupsOver(upper, lower, merges);
  const cells = joinHeadings(groups, lower);
  const gain = countHeadings(cells) - countHeadings(header.cells);
  const isMerged = merges.some(
    ({ line, lastLine, column }) => line === upper.line && lastLine === lower.line && textAt(upper, column),
  );
  const makesHeading = groups.some((group, index) => {
    const own = textAt(lower, index);
    return group && own && fieldOfHeading(`${group} ${own}`);
  });
  const isGrouped = header === upper ? isSubheadings(upper, lower, groups) : makesHeading;
  if (!(isMerged || gain > 0 || (gain === 0 && isGrouped))) return null;
  const width = upper.width && Math.max(upper.width, lower.width ?? 0);
  return { line: header.line, cells, ...(width && { width }) };
}

/** Makes headings that take two rows into one row, and drops them where later pages repeat them. */
export function joinHeadingRows(grid: Grid): Row[] {
  const { rows, merges } = grid;
  const { header } = findHeader(grid);
  if (!header) return rows;
  const at = rows.indexOf(header);
  for (const [upper, lower] of [
    [header, rows[at + 1]],
    [rows[at - 1], header],
  ]) {
    const joined = upper && lower && joinedRow(upper, lower, header, merges);
    if (!upper || !lower || !joined) continue;
    const isHeadings = ({ cells }: Row): boolean =>
      [upper, lower].some(
        (row) => row.cells.length === cells.length && row.cells.every((cell, index) => cell === cells[index]),
      );
    return rows.flatMap((row) => (row === header ? joined : isHeadings(row) ? [] : row));
  }
  return rows;
}
