import { errorCode } from "@/db/errors";
import type { LogFields } from "./log";

const FRAME = /(?<=^ {4}at ).*:\d+:\d+\)?$/gm;
const PLUMBING = /\(node:|node-environment-extensions/;
const MOST_FRAMES = 8;

/** A stack starts with the message, whose own lines may look like frames. */
function framesOf({ stack = "", message }: Error): string[] {
  const start = stack.indexOf(message);
  const trace = start < 0 ? stack : stack.slice(start + message.length);
  return (trace.match(FRAME) ?? []).filter((frame) => !PLUMBING.test(frame)).slice(0, MOST_FRAMES);
}

/** An error's kind and place. Its message is left out: Drizzle's, for one, quotes every value of the query. */
export function describeError(error: unknown): LogFields {
  if (!(error instanceof Error)) return { name: typeof error };
  const { digest } = error as { digest?: unknown };
  return {
    name: error.name,
    code: errorCode(error),
    digest: typeof digest === "string" ? digest.match(/^\d+/)?.[0] : undefined,
    frames: framesOf(error),
  };
}
