import { setTimeout as sleep } from "node:timers/promises";
import { SYSTEM } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { isScheduled } from "@/lib/platform/schedule/scheduler";
import { drainOutbox, measureHold, pruneOutbox } from "./drain";

const PRUNE_EVERY_MS = 3_600_000;
/** No new send starts after this, which keeps a run within a serverless function's time limit. */
const RUN_MS = 40_000;

type State = { runs: Map<AbortController, Promise<unknown>>; prunedAt: number };

// Next loads this module once per bundle, and stopping must wait for the runs of them all.
const shared = globalThis as { callbookOutbox?: State };
shared.callbookOutbox ??= { runs: new Map(), prunedAt: 0 };
const state = shared.callbookOutbox;

async function drainAndPrune(stop: AbortSignal): Promise<number> {
  const attempts = await drainOutbox(SYSTEM, { stop });
  if (Date.now() - state.prunedAt > PRUNE_EVERY_MS) {
    state.prunedAt = Date.now();
    await pruneOutbox(SYSTEM, {});
  }
  return attempts;
}

/** Sends what is due, for a limited time, and returns the number of attempts. */
export function runOutbox(): Promise<number> {
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), RUN_MS);
  const run = drainAndPrune(stop.signal).finally(() => {
    clearTimeout(limit);
    state.runs.delete(stop);
  });
  state.runs.set(stop, run);
  return run;
}

/** A host without a timer may get no other request for hours, so this one stays for the updates that it caused. */
async function deliverHeld(): Promise<void> {
  const seconds = isScheduled() ? 0 : await measureHold(SYSTEM, {});
  if (seconds === 0) return;
  await sleep(Math.ceil(seconds) * 1000);
  await runOutbox();
}

/** For callers with no one to tell: a failure is logged, and the messages wait for the next run. */
export async function deliverWaiting(): Promise<void> {
  await Promise.all([runOutbox().catch(describeFailure), deliverHeld().catch(describeFailure)]);
}

/** Lets the sends under way record their outcome, so that the next start does not repeat them. */
export async function stopOutbox(): Promise<void> {
  for (const stop of state.runs.keys()) stop.abort();
  await Promise.allSettled(state.runs.values());
}
