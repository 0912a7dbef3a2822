import path from "node:path";
import { listMasters } from "@/lib/directory/masters/list-masters";
import type { MasterKind } from "@/lib/directory/masters/master";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import { removeAbandonedDrafts, saveFile } from "@/lib/platform/files/local-files";
import type { CallFilterInput } from "@/lib/service/calls/filter";
import { callWorkbook } from "@/lib/transfer/exports/call-workbook";
import { exportBatch, type PlannedBatch, planExport } from "@/lib/transfer/exports/export-calls";
import type { SheetRow } from "@/lib/transfer/exports/sheet-rows";
import { checkTargets, isFolder } from "./output-files";

export type ExportRequest = {
  target: string;
  overwrite: boolean;
  filter: CallFilterInput;
  /** More of the filter: masters by their names. */
  masters: { kind: MasterKind; flag: string; name: string }[];
};

async function filterOf(actor: Actor, { filter, masters }: ExportRequest): Promise<CallFilterInput> {
  const ids: Record<string, number> = {};
  for (const { kind, flag, name } of masters) {
    const known = await listMasters(actor, { kind });
    const found = known.find((master) => master.name.toLowerCase() === name.trim().toLowerCase());
    if (!found) {
      const names = known.map((master) => master.name).join(", ") || "none";
      throw new Refusal("invalid", `${flag} "${name}" is not known. The choices are: ${names}.`);
    }
    ids[`${kind}Id`] = found.id;
  }
  return { ...filter, ...ids };
}

function filesFor(target: string, batches: PlannedBatch[]): string[] {
  if (isFolder(target)) return batches.map(({ fileName }) => path.join(target, fileName));
  if (!/\.xlsx$/i.test(target)) {
    throw new Refusal("invalid", `${target} must end in .xlsx, or be a folder that exists.`);
  }
  if (batches.length === 1) return [target];
  return batches.map((_, index) => target.replace(/\.xlsx$/i, `_Batch${index + 1}$&`));
}

/** The task behind `callbook export`. */
export async function exportToPath(
  actor: Actor,
  request: ExportRequest,
): Promise<{ file: string; calls: number }[]> {
  const filter = await filterOf(actor, request);
  const batches = await planExport(actor, { filter });
  if (batches.length === 0) throw new Refusal("notFound", "There are no calls to export.");
  const saved = filesFor(request.target, batches).map((file) => ({ file, calls: 0 }));
  checkTargets(
    saved.map(({ file }) => file),
    request.overwrite,
  );
  for (const [index, output] of saved.entries()) {
    const { afterId, lastId } = batches[index] as PlannedBatch;
    async function* counted(): AsyncGenerator<SheetRow[]> {
      for await (const rows of await exportBatch(actor, { filter, afterId, lastId })) {
        output.calls += rows.length;
        yield rows;
      }
    }
    await removeAbandonedDrafts(path.dirname(output.file));
    await saveFile(output.file, callWorkbook(counted()));
  }
  return saved;
}
