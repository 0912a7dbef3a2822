import { type ColumnField, columnInfo } from "./column-fields";
import type { Row } from "./table";

type Columns = { heading: string; field: ColumnField | null }[];

function isMoney(columns: Columns, index: number): boolean {
  const field = columns[index]?.field;
  return !!field && columnInfo(field).kind === "money";
}

/** A date merged down three rows is true of each, but ₹900 merged down them was paid once. */
export function countAmountsOnce(row: Row, columns: Columns): Row {
  if (!row.copied) return row;
  const { copied, ...own } = row;
  return {
    ...own,
    cells: row.cells.map((cell, at) => (copied.includes(at) && isMoney(columns, at) ? "" : cell)),
  };
}

export function mergedAmountCautions(body: Row[], columns: Columns): string[] {
  return columns.flatMap(({ heading }, index) => {
    const row = isMoney(columns, index) && body.find(({ copied }) => copied?.includes(index));
    return row
      ? `"${heading}" has an amount merged down several rows, such as line ${row.line}. Each was counted once, in the first of its rows.`
      : [];
  });
}
