import { fieldInfo } from "@/lib/service/calls/fields";
import { type Change, HOLD_REASONS, type ImportReport } from "@/lib/transfer/imports/report";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";

const LINES_SHOWN = 20;

function section(title: string, lines: string[], total = lines.length): string[] {
  if (total === 0) return [];
  const shown = lines.slice(0, LINES_SHOWN);
  if (total > shown.length) shown.push(`and ${formatCount(total - shown.length)} more: see --json`);
  return ["", `${title}:`, ...shown.map((line) => `  ${line}`)];
}

function changeText({ line, callNumber, field, from, to, held, reason }: Change): string {
  const change = `Line ${line}, ${callNumber}, ${fieldInfo(field).label}: ${from ?? "empty"} -> ${to || "empty"}`;
  return held && reason ? `${change} (not changed: ${HOLD_REASONS[reason].toLowerCase()})` : change;
}

function cashLines({ calls, amount, settled }: ImportReport["closedCash"]): string[] {
  if (calls === 0) return [];
  const state = settled ? "settled" : "still owed by engineers. For an old register, use --settled";
  return [`${formatRupees(amount)} on ${countOf(calls, "closed call")} counts as ${state}.`];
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
    ...cashLines(report.closedCash),
    ...section("Ignored columns", report.ignoredColumns),
    ...section("New masters", Object.values(report.createdMasters).flat()),
    ...section(
      "Changes",
      report.changes.map(changeText),
      changeCounts.made + changeCounts.closed + changeCounts.edited,
    ),
    ...section(
      "Finished here, but open in the file",
      report.stillOpen.rows.map(
        ({ line, callNumber, portalStatus }) => `Line ${line}, ${callNumber}: ${portalStatus}`,
      ),
      report.stillOpen.total,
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
