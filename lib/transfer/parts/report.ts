// Safe in the browser.

import type { Place } from "./price-list";

/** How many rows of each kind a preview shows. */
export const LISTED = 200;

export const NO_COUNTS = {
  added: 0,
  changed: 0,
  unchanged: 0,
  /** Rows that say just what an earlier one does. */
  repeated: 0,
  rejected: 0,
  /** Parts that get opening stock. */
  stocked: 0,
  /** Rows whose stock is left alone, because the part has a ledger. */
  stockKept: 0,
};

export type PartCounts = typeof NO_COUNTS;

type Named = Place & { code: string; name: string };

/** Every rejected row is listed, and only the first of the others. */
export type PartReport = {
  counts: PartCounts;
  added: (Named & { facts: string })[];
  changed: (Named & { changes: { label: string; from: string; to: string }[] })[];
  stocked: (Named & { stock: string })[];
  rejected: (Named & { reason: string })[];
};

export function sumCounts(all: PartCounts[]): PartCounts {
  const sum = { ...NO_COUNTS };
  for (const counts of all)
    for (const kind of Object.keys(sum) as (keyof PartCounts)[]) sum[kind] += counts[kind];
  return sum;
}

const inFileOrder = (a: Place, b: Place): number =>
  (a.sheet ?? "").localeCompare(b.sheet ?? "") || a.line - b.line;

export function joinReports(reports: PartReport[]): PartReport {
  const first = <Row extends Place>(rows: Row[]): Row[] => rows.sort(inFileOrder).slice(0, LISTED);
  return {
    counts: sumCounts(reports.map(({ counts }) => counts)),
    added: first(reports.flatMap(({ added }) => added)),
    changed: first(reports.flatMap(({ changed }) => changed)),
    stocked: first(reports.flatMap(({ stocked }) => stocked)),
    rejected: reports.flatMap(({ rejected }) => rejected).sort(inFileOrder),
  };
}
