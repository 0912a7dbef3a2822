import { setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import loadHighs, { type InitOptions } from "highs";
// @ts-expect-error The bundler turns this file into its bytes.
import wasmBytes from "highs/runtime";
import { solve } from "./solve";

// This file runs as dist/planner.mjs, in a thread of its own that ends with the plan.

// Requests come first. Only Linux gives a thread a priority of its own.
if (process.platform === "linux") setPriority(19);

const compiled = await WebAssembly.compile(wasmBytes);

// highs 1.15 declares `wasmBinary` but ignores it, so the bytes go in through Emscripten's own hook.
const highs = await loadHighs({
  instantiateWasm: (imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) =>
    ready(new WebAssembly.Instance(compiled, imports)),
} as InitOptions);

parentPort?.postMessage(solve(highs, workerData));
