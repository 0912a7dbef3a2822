import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const STEP_MS = 2;

// Next loads this module once per bundle, and all the copies share one thread.
const shared = globalThis as { callbookActivity?: { running: number } };
shared.callbookActivity ??= { running: 0 };
const activity = shared.callbookActivity;

export async function counted<Result>(operation: () => Promise<Result>): Promise<Result> {
  activity.running++;
  try {
    return await operation();
  } finally {
    activity.running--;
  }
}

/**
 * For long work, between its pieces. Waits briefly for operations under way, each of whose round trips to the
 * database would otherwise queue behind a whole piece.
 */
export async function letOthersFinish(longestWaitMs = 40): Promise<void> {
  await nextTurn();
  const until = performance.now() + longestWaitMs;
  while (activity.running > 0 && performance.now() < until) await sleep(STEP_MS);
}
