import { fieldInfo } from "@/lib/service/calls/fields";
import type { Change, ImportReport } from "@/lib/transfer/imports/report";
import { countOf, formatCount } from "@/lib/values/text";

const LINES_SHOWN = 20;
const HELD = { closed: "it would reopen the call", edited: "staff have edited it" };

function section(title: string, lines: string[], total = lines.length): string[] {
  if (total === 0) return [];
  const shown = lines.slice(0, LINES_SHOWN);
  if (total > shown.length) shown.push(`and ${formatCount(total - shown.length)} more: see --json`);
  return ["", `${title}:`, ...shown.map((line) => `  ${line}`)];
}

function changeText({ line, callNumber, field, from, to, held }: Change): string {
  const change = `Line ${line}, ${callNumber}, ${fieldInfo(field).label}: ${from ?? "empty"} -> ${to || "empty"}`;
  return held ? `${change} (not changed: ${HELD[held]})` : change;
}

export function importSummary(report: Omit<ImportReport, "id">, dryRun: boolean): string {
  const { counts, changeCounts } = report;
  const outcomes = [
    `${formatCount(counts.created)} created`,
    `${formatCount(counts.updated)} updated`,
    countOf(counts.duplicates, "duplicate"),
    `${formatCount(counts.rejected)} rejected`,
  ];
  const lines = [
    ...(dryRun ? ["Dry run: nothing was saved. An import would give this result."] : []),
    `${report.fileName}: ${countOf(counts.read, "row")} read, ${outcomes.join(", ")}.`,
    `Dates were read ${report.dateOrder === "dayFirst" ? "day" : "month"} first. Repeat customers: ${formatCount(counts.repeatCustomers)}.`,
    ...section("Ignored columns", report.ignoredColumns),
    ...section("New masters", Object.values(report.createdMasters).flat()),
    ...section(
      "Changes",
      report.changes.map(changeText),
      changeCounts.made + changeCounts.closed + changeCounts.edited,
    ),
    ...section(
      "Rejected",
      report.rejected.map(
        ({ line, column, value, reason }) => `Line ${line}, ${column} "${value}": ${reason}`,
      ),
    ),
    ...section("Warnings", report.warnings),
  ];
  // A cell's line breaks and escape codes must not reach the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}
