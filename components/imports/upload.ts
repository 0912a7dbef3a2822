import { send } from "@/components/shell/send";
import type { PreparedFile } from "@/lib/imports/reader/pieces";
import type { ImportReport } from "@/lib/imports/report";
import type { Outcome } from "@/lib/web/action";
import { cancelImportAction, commitImportAction, stagePieceAction, startImportAction } from "./actions";
import type { ReaderReply } from "./reader.worker";

export type UploadProgress =
  { step: "reading" } | { step: "sending"; rows: number; percent: number } | { step: "saving"; rows: number };

const RETRY_DELAYS_MS = [1000, 3000];

/** Off the main thread, so that the page stays alive and Cancel can stop a long read. */
function readInWorker(file: File, signal: AbortSignal): Promise<PreparedFile> {
  const worker = new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" });
  return new Promise<PreparedFile>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<ReaderReply>) =>
      "prepared" in data ? resolve(data.prepared) : reject(new Error(data.cause));
    worker.onerror = () =>
      reject(new Error("The browser could not read the file. Reload the page, then try again."));
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

/** Every step is safe to repeat, so a dropped connection gets further tries. */
async function persist<Data>(action: () => Promise<Outcome<Data>>, ifUnanswered = ""): Promise<Data> {
  for (let attempt = 0; ; attempt++) {
    const outcome = await send(action);
    if (outcome.ok) return outcome.data;
    if (outcome.problem.kind !== "unavailable") throw new Error(outcome.problem.message);
    const delay = RETRY_DELAYS_MS[attempt];
    if (!delay) throw new Error(`${outcome.problem.message} ${ifUnanswered}`.trim());
    await new Promise((resume) => setTimeout(resume, delay));
  }
}

/** Reads, sends and commits a file. Rejects with an error whose message names the cause. */
export async function uploadFile(
  file: File,
  signal: AbortSignal,
  onProgress: (progress: UploadProgress) => void,
): Promise<ImportReport> {
  const { plan, rowCount, pieces } = await readInWorker(file, signal);
  const { id } = await persist(() => startImportAction({ fileName: file.name, plan, rowCount }));
  try {
    for (const [number, rows] of pieces.entries()) {
      signal.throwIfAborted();
      onProgress({ step: "sending", rows: rowCount, percent: Math.round((number / pieces.length) * 100) });
      await persist(() => stagePieceAction({ id, number, rows }));
    }
    signal.throwIfAborted();
    onProgress({ step: "saving", rows: rowCount });
    return await persist(
      () => commitImportAction({ id, pieces: pieces.length }),
      "The calls may have been saved; importing the file again will not add them twice.",
    );
  } catch (error) {
    void send(() => cancelImportAction({ id }));
    throw error;
  }
}
