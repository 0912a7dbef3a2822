import { spawn } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import v8 from "node:v8";
import { Refusal, type RefusalKind } from "@/lib/platform/access/refusal";
import { log } from "@/lib/platform/log/log";
import type { Asked, Reading, Reply } from "./reader/reading";

export type ReaderLimits = { heapBytes: number; stepMs: number };
export type ReaderProcess = Reading & { close: () => Promise<void> };

const SPLIT = "Nothing was imported. Split the file and import each part.";

/** The reader gets as much heap as the server has, so one option of Node's sizes both. */
function usualLimits(): ReaderLimits {
  const machine = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return { heapBytes: Math.min(v8.getHeapStatistics().heap_size_limit, machine / 2), stepMs: 10 * 60_000 };
}

function causeOfEnd(signal: NodeJS.Signals | null, lastWords: string): Refusal {
  // SIGKILL is how Linux ends a process when the machine itself runs out.
  return signal === "SIGKILL" || /out of memory|bad_alloc/i.test(lastWords)
    ? new Refusal("tooLarge", `The file needs more memory than this server has for reading it. ${SPLIT}`)
    : new Refusal("unavailable", "The reading of the file was interrupted. Nothing was imported. Try again.");
}

function resultOf(reply: Reply): unknown {
  if ("result" in reply) return reply.result;
  if ("problem" in reply) throw new Refusal(reply.problem.kind as RefusalKind, reply.problem.message);
  log("error", "reader.fault", reply.fault);
  throw new Error("The reader failed");
}

/**
 * Reads a file in another process. A worker thread would not do: `--max-old-space-size` overrides its limit,
 * and one large allocation past that limit aborts the whole server.
 */
export function startReader(program: string, { heapBytes, stepMs } = usualLimits()): ReaderProcess {
  const heap = `--max-old-space-size=${Math.floor(heapBytes / 2 ** 20)}`;
  const child = spawn(/* turbopackIgnore: true */ process.execPath, [heap, program], {
    // The server's own options, such as a debugger's port, are not for a second process.
    env: { ...process.env, NODE_OPTIONS: "" },
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    serialization: "advanced",
    windowsHide: true,
  });
  let fail: (cause: unknown) => void = () => {};
  let failure: unknown;
  function end(cause: unknown): void {
    failure ??= cause;
    fail(failure);
  }
  const ended = Promise.all([once(child, "close"), text(child.stderr as Readable)]).then(
    ([[code, signal], lastWords]) => {
      if (!child.killed) log("warn", "reader.ended", { code, signal });
      end(causeOfEnd(signal, lastWords));
    },
    end,
  );

  async function ask(asked: Asked): Promise<never> {
    if (failure) throw failure;
    const slow = setTimeout(
      () => end(new Refusal("tooLarge", `The file took too long to read. ${SPLIT}`)),
      stepMs,
    );
    const reply = await new Promise<Reply>((resolve, reject) => {
      fail = reject;
      child.once("message", (message) => resolve(message as Reply));
      // A send fails only if the process has gone, and its end gives the cause.
      child.send(asked, () => {});
    }).finally(() => clearTimeout(slow));
    return resultOf(reply) as never;
  }

  return {
    open: (input) => ask({ step: "open", input }),
    plan: (input) => ask({ step: "plan", input }),
    nextPiece: () => ask({ step: "nextPiece" }),
    close(): Promise<void> {
      child.kill("SIGKILL");
      return ended;
    },
  };
}
