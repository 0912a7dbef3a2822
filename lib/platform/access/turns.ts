type Queue = "importReader" | "largeImport" | "backupDownload" | "planner";

// Next loads this module once per bundle, and the command's tasks have a copy too.
const shared = globalThis as { callbookTurns?: Partial<Record<Queue, Promise<unknown>>> };
shared.callbookTurns ??= {};
const lastInLine = shared.callbookTurns;

/** Runs the work once all that joined the queue before it has ended, well or badly. */
export function inTurn<Result>(queue: Queue, work: () => Promise<Result>): Promise<Result> {
  const result = (lastInLine[queue] ?? Promise.resolve()).then(work);
  const forget = (): void => {};
  lastInLine[queue] = result.then(forget, forget);
  return result;
}
