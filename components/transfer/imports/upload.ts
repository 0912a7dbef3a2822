import { send } from "@/components/client/send";
import type { PreparedFile } from "@/lib/transfer/imports/reader/pieces";
import type { Outcome } from "@/lib/web/action";
import { cancelImportAction, stagePieceAction, startImportAction } from "./actions";

export type Staged = { id: number; pieces: number };

const RETRY_DELAYS_MS = [1000, 3000];

/** Every step is safe to repeat, so a dropped connection gets further tries. */
export async function persist<Data>(action: () => Promise<Outcome<Data>>, ifUnanswered = ""): Promise<Data> {
  for (let attempt = 0; ; attempt++) {
    const outcome = await send(action);
    if (outcome.ok) return outcome.data;
    if (outcome.problem.kind !== "unavailable") throw new Error(outcome.problem.message);
    const delay = RETRY_DELAYS_MS[attempt];
    if (!delay) throw new Error(`${outcome.problem.message} ${ifUnanswered}`.trim());
    await new Promise((resume) => setTimeout(resume, delay));
  }
}

/** Sends the rows to staging. Aborting, then or later, drops them unless they have been committed. */
export async function stageFile(
  fileName: string,
  { plan, rowCount, pieces }: PreparedFile,
  signal: AbortSignal,
  onPercent: (percent: number) => void,
): Promise<Staged> {
  const { id } = await persist(() => startImportAction({ fileName, plan, rowCount }));
  const drop = (): void => void send(() => cancelImportAction({ id }));
  if (signal.aborted) drop();
  signal.addEventListener("abort", drop);
  for (const [number, rows] of pieces.entries()) {
    signal.throwIfAborted();
    onPercent(Math.round((number / pieces.length) * 100));
    await persist(() => stagePieceAction({ id, number, rows }));
  }
  signal.throwIfAborted();
  return { id, pieces: pieces.length };
}
