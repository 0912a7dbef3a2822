type Queue = "reading" | "largeFile";

const SMALL_FILE_BYTES = 5_000_000;

// Next loads this module once per bundle, and the command's tasks have a copy too.
const shared = globalThis as { callbookImportTurns?: Partial<Record<Queue, Promise<unknown>>> };
shared.callbookImportTurns ??= {};
const lastInLine = shared.callbookImportTurns;

/** Runs the work once all that joined the queue before it has ended, well or badly. */
export function inTurn<Result>(queue: Queue, work: () => Promise<Result>): Promise<Result> {
  const result = (lastInLine[queue] ?? Promise.resolve()).then(work);
  const forget = (): void => {};
  lastInLine[queue] = result.then(forget, forget);
  return result;
}

/** For work that loads a whole file. Large ones wait unread, so that the server holds one at a time. */
export function holdingFile<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
  return bytes <= SMALL_FILE_BYTES ? work() : inTurn("largeFile", work);
}
