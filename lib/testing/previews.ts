import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { ADD_ONLY } from "@/lib/transfer/imports/choices";
import { commitImport, previewImport } from "@/lib/transfer/imports/commit";
import { prepareRows } from "@/lib/transfer/imports/reader/pieces";
import { proposePlan } from "@/lib/transfer/imports/reader/plan";
import { readTables } from "@/lib/transfer/imports/reader/tables";
import { rejectedFile } from "@/lib/transfer/imports/rejected-file";
import { listSources } from "@/lib/transfer/imports/sources/manage";
import { firstPreview } from "@/lib/transfer/imports/sources/recognise";
import { stagePiece, startImport } from "@/lib/transfer/imports/staging";

/** Stages a file as the browser does. `choices` replace those of its source. */
export async function stageFile(actor, file, { choices = undefined, mode = {}, ...answers } = {}) {
  const tables = await readTables(file);
  const first = firstPreview(tables, file.name, { sources: await listSources(actor, {}), brands: [] });
  const { plan, rowCount, pieces } = prepareRows(tables, choices ? proposePlan(tables, choices) : first.plan);
  const { id } = await startImport(actor, { fileName: file.name, plan, rowCount });
  for (const [number, rows] of pieces.entries()) await stagePiece(actor, { id, number, rows });
  const source = { id: first.source?.id };
  const staged = { id, pieces: pieces.length, source, mode: { ...ADD_ONLY, ...mode }, ...answers };
  return {
    staged,
    rejectedBytes: (report) => rejectedFile(tables, plan, report.rejectedLines, seesPartTwo(actor)),
  };
}

/** Previews a file, and gives what confirming that preview takes. */
export async function previewFile(actor, file, answers = {}) {
  const { staged, rejectedBytes } = await stageFile(actor, file, answers);
  const preview = await previewImport(actor, { guess: "offer", ...staged });
  const values = [...preview.values.filter(({ basis }) => basis), ...(staged.values ?? [])];
  async function confirm() {
    const shown = { values, historySeen: preview.historySeen, actualHolds: preview.actualReceive?.holds };
    const report = await commitImport(actor, { ...staged, ...shown });
    return { ...report, rejectedBytes: () => rejectedBytes(report) };
  }
  return { preview, confirm };
}

export async function confirmFile(actor, file, answers = {}) {
  return (await previewFile(actor, file, answers)).confirm();
}
