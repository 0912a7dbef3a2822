import { saveFile } from "@/components/client/save-file";
import { WORKBOOK_TYPE } from "@/lib/platform/sheets/workbook-type";
import type { CallFilterInput } from "@/lib/service/calls/filter";
import type { PlannedBatch } from "@/lib/transfer/exports/export-calls";
import { readFrames } from "@/lib/transfer/exports/frames";

const CONNECTION_LOST = "The connection to the server was lost. Check it, then try again.";
const SIGNED_OUT = "You are not logged in. Log in again in another tab, then try again.";

/** All that is needed to show an export, and to carry it on from the first file not yet saved. */
export type ExportState = {
  batches: PlannedBatch[] | null;
  savedFiles: number;
  savedCalls: number;
  /** Of the file that is on its way. */
  arrivedCalls: number;
};

export const NOT_STARTED: ExportState = { batches: null, savedFiles: 0, savedCalls: 0, arrivedCalls: 0 };

function connectionLost(): never {
  throw new Error(CONNECTION_LOST);
}

async function post(path: string, input: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(input), signal }).catch(
    connectionLost,
  );
  if (response.ok) return response;
  const refusal: { error?: string } = await response.json().catch(() => ({}));
  throw new Error(response.status === 401 ? SIGNED_OUT : (refusal.error ?? "Server error"));
}

/** Saves a workbook that is small enough to need no progress. A failure's message is for the user. */
export async function downloadWorkbook(path: string, input: object, fileName: string): Promise<void> {
  const file = await (await post(path, input)).blob().catch(connectionLost);
  saveFile(file, fileName, file.type);
}

/** Saves one file for each batch that is left. A failure throws an error whose message is for the user. */
export async function downloadExport(
  filter: CallFilterInput,
  from: ExportState,
  signal: AbortSignal,
  onProgress: (state: ExportState) => void,
): Promise<ExportState> {
  const batches: PlannedBatch[] =
    from.batches ?? (await (await post("/screen/export", { filter }, signal)).json().catch(connectionLost));
  let state = { ...from, batches, arrivedCalls: 0 };
  onProgress(state);

  for (const { afterId, lastId, fileName } of batches.slice(state.savedFiles)) {
    const { body } = await post("/screen/export/batch", { filter, afterId, lastId }, signal);
    const report = (arrivedCalls: number): void => onProgress({ ...state, arrivedCalls });
    const { file, rows } = await readFrames(body ?? connectionLost(), report).catch(connectionLost);
    signal.throwIfAborted();
    saveFile(file, fileName, WORKBOOK_TYPE);
    state = { ...state, savedFiles: state.savedFiles + 1, savedCalls: state.savedCalls + rows };
    onProgress(state);
  }
  return state;
}
