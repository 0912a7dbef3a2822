import { ACTUAL_HOLDS, type ActualHolds } from "@/lib/transfer/imports/choices";
import type { ImportProgress } from "@/lib/transfer/imports/import-file";
import { countOf } from "@/lib/values/text";
import { type Flags, typedPath } from "./arguments";
import { INCOMPLETE } from "./exit-codes";
import { importSummary } from "./import-summary";
import { runTask } from "./task-channel";

function progressText(progress: ImportProgress): string {
  if (progress.step === "reading") return "Reading the file";
  const rows = countOf(progress.rows, "row");
  if (progress.step === "sending") return `Loading ${rows}: ${progress.percent}%`;
  return `${progress.step === "checking" ? "Checking" : "Saving"} ${rows}`;
}

/** A terminal gets one line that changes, and a log gets a line for each step. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  else if (text) console.error(text);
}

function actualHoldsIn(flags: Flags): ActualHolds | undefined {
  const typed = flags.get("--actual-receive");
  const holds = ACTUAL_HOLDS.find((kind) => kind === typed);
  if (typed !== undefined && !holds) throw new Error("--actual-receive must be amount, code or either.");
  return holds;
}

export async function importCalls([file = ""]: string[], flags: Flags): Promise<void> {
  const [dryRun, json] = [flags.has("--dry-run"), flags.has("--json")];
  const input = {
    file: typedPath(file),
    update: flags.has("--update"),
    settled: flags.has("--settled"),
    dryRun,
  };
  try {
    const { id, ...report } = await runTask(
      "importPath",
      { ...input, actualHolds: actualHoldsIn(flags) },
      (progress) => showProgress(progressText(progress)),
    ).finally(() => showProgress(""));
    console.log(
      json ? JSON.stringify({ id: dryRun ? null : id, dryRun, ...report }) : importSummary(report, dryRun),
    );
    if (report.counts.rejected > 0) process.exitCode = INCOMPLETE;
  } catch (error) {
    if (json) console.log(JSON.stringify({ error: (error as Error).message }));
    throw error;
  }
}
