import { AsyncLocalStorage } from "node:async_hooks";
import { LOG_LEVELS, type LogLevel, logLevel } from "@/lib/platform/settings/log-level";

/** Ids, counts, codes and our own words. Never what someone typed, or what another service answered. */
export type LogFields = Record<string, string | number | string[] | null | undefined>;

/** What is learnt about a request while it runs, mostly for its line in the log. */
export type RequestFacts = {
  requestId: string;
  route?: string;
  role?: string;
  actorId?: number;
  clientLeft?: AbortSignal;
};

/** Past this, whatever reads the output has stopped, and keeping more would only use up memory. */
const MOST_UNREAD_BYTES = 8_000_000;

// Next loads this module once per bundle.
const shared = globalThis as {
  callbookLog?: { requests: AsyncLocalStorage<RequestFacts>; output: Pick<Console, "log" | "error"> };
};
shared.callbookLog ??= { requests: new AsyncLocalStorage(), output: console };
export const logState = shared.callbookLog;

/** Writes one line of JSON: `info` to standard output, the rest to standard error. */
export function log(level: LogLevel, event: string, fields: LogFields = {}): void {
  if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(logLevel())) return;
  if ((level === "info" ? process.stdout : process.stderr).writableLength > MOST_UNREAD_BYTES) return;
  const requestId = logState.requests.getStore()?.requestId;
  const line = JSON.stringify({ time: new Date().toISOString(), level, event, requestId, ...fields });
  logState.output[level === "info" ? "log" : "error"](line);
}

export function noteRequest(facts: Partial<RequestFacts>): void {
  const request = logState.requests.getStore();
  if (request) Object.assign(request, facts);
}
