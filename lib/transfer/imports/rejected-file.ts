import { utils, write } from "xlsx";
import { REASON_HEADING } from "./choices";
import { fillsPartTwo } from "./part-two";
import { rowsOfCall } from "./reader/part-rows";
import { callRows } from "./reader/pieces";
import { type Plan, reasonHeading } from "./reader/plan";
import type { Table } from "./reader/table";
import type { ImportReport } from "./report";

const TEXT_FORMAT = "@";

/**
 * The rejected rows as they were written, each with its call's reason. It is a workbook of text cells, in which
 * nothing runs as a formula, and a spreadsheet neither rounds a serial number nor swaps a day and month.
 */
export function rejectedFile(
  tables: Table[],
  plan: Plan,
  rejected: ImportReport["rejectedLines"],
  withPartTwo: boolean,
): Uint8Array<ArrayBuffer> {
  const reasons = new Map(
    rejected.flatMap(({ reason, lines }) => lines.map((line) => [line, reason] as const)),
  );
  const rejectedRows = callRows(tables, plan).flatMap((call) => {
    const rows = rowsOfCall(call);
    const reason = rows.map(({ line }) => reasons.get(line)).find(Boolean);
    return reason ? rows.map((row) => ({ ...row, reason })) : [];
  });
  const written = tables
    .find(({ sheet }) => sheet === plan.sheet)
    ?.rows.find(({ line }) => line === plan.headerLine);
  const headings = plan.columns.map((_, index) => written?.cells[index] ?? "");
  const withoutOldReason = headings.at(-1)?.startsWith(REASON_HEADING) ? 1 : 0;
  const width = headings.length - withoutOldReason;

  const rows = rejectedRows.map(({ cells, reason, width: cellCount = 0 }) => {
    // A slipped row pushes its reason along too, so that it is rejected again until it is put right.
    const slipped = Math.max(0, cellCount - plan.width, cells.length - headings.length);
    // In a slipped row no cell is known to be under its own heading, so all stay.
    const isShown = (index: number): boolean =>
      withPartTwo || slipped > 0 || !fillsPartTwo(plan.columns[index]?.field);
    return [
      ...Array.from({ length: width + slipped }, (_, index) => (isShown(index) && cells[index]) || ""),
      reason,
    ];
  });
  const grid = [[...headings.slice(0, width), reasonHeading(plan)], ...rows];
  const sheet = utils.aoa_to_sheet(
    grid.map((cells) => cells.map((text) => ({ t: "s", v: text, z: TEXT_FORMAT }))),
    { dense: true },
  );
  sheet["!cols"] = [...Array.from({ length: width }, () => ({ wch: 18 })), { wch: 70 }];
  return new Uint8Array(
    write(utils.book_new(sheet, "Rejected rows"), { type: "array", compression: true, bookSST: true }),
  );
}
