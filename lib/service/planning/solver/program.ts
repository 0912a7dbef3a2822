import { parentPort, workerData } from "node:worker_threads";
import loadHighs from "highs";
// @ts-expect-error The bundler turns this file into its bytes.
import wasmBinary from "highs/runtime";
import { solve } from "./solve";

// This file runs as dist/planner.mjs, in a thread of its own that ends with the plan.
parentPort?.postMessage(solve(await loadHighs({ wasmBinary }), workerData));
