import { describeError } from "./describe-error";
import { log, logState } from "./log";

/** UploadThing's SDK reads these deprecated fields itself, with each file that a server stores. */
const FALSE_ALARM = "Use `file.ufsUrl` instead";

/**
 * Libraries print whole errors, addresses and headers. This turns their warnings and errors into log lines
 * that say where they arose and quote nothing. Plain text from outside a request is ours, and passes.
 */
export function captureLibraryOutput(): void {
  logState.output = { log: console.log, error: console.error };
  for (const level of ["warn", "error"] as const) {
    const print = console[level];
    console[level] = (...parts: unknown[]): void => {
      if (typeof parts[0] === "string" && parts[0].includes(FALSE_ALARM)) return;
      if (!logState.requests.getStore() && parts.every((part) => typeof part === "string")) print(...parts);
      else log(level, "library", describeError(parts.find((part) => part instanceof Error) ?? new Error()));
    };
  }
}
