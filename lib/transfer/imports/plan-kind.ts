import { isExportHeader } from "./reader/headings";
import type { Plan } from "./reader/plan";

/** Callbook's own export is no portal: its words are exact, and its statuses and cash are ours. */
export function isExport({ columns }: Pick<Plan, "columns">): boolean {
  return isExportHeader(columns.map(({ heading }) => heading));
}
