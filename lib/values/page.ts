export type Page<Row> = { rows: Row[]; page: number; pageSize: number; total: number };

/** The page asked for, or the last one if the list is now shorter than that. */
export function pageWithin(wanted: number, total: number, pageSize: number): number {
  return Math.max(1, Math.min(wanted, Math.ceil(total / pageSize)));
}
