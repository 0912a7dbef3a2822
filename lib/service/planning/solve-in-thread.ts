import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Decisions, Morning } from "./morning";

const LONGEST_MS = 120_000;

function plannerProgram(): string {
  const root = process.env.CALLBOOK_ROOT;
  // Next sees the second path, and so adds the file to what a serverless host deploys.
  return root
    ? path.join(/* turbopackIgnore: true */ root, "dist", "planner.mjs")
    : path.join(process.cwd(), "dist", "planner.mjs");
}

/** Solves in another thread, so that the server goes on answering. The solver's memory is freed with the thread. */
export async function solveInThread(morning: Morning, clientLeft?: AbortSignal): Promise<Decisions> {
  const program = plannerProgram();
  if (!fs.existsSync(/* turbopackIgnore: true */ program)) {
    throw new Refusal(
      "unavailable",
      "Planning needs dist/planner.mjs, which is missing. Build Callbook again.",
    );
  }
  // Next would try to bundle the program of a Worker that it saw imported.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(program, { workerData: morning, execArgv: [] });
  const tooSlow = AbortSignal.timeout(LONGEST_MS);
  try {
    const signal = AbortSignal.any(clientLeft ? [tooSlow, clientLeft] : [tooSlow]);
    const [decisions] = await once(worker, "message", { signal });
    return decisions;
  } catch (error) {
    if (!tooSlow.aborted) throw error;
    throw new Refusal("unavailable", "The plan took too long. Plan fewer days, or a selection of the calls.");
  } finally {
    await worker.terminate();
  }
}
