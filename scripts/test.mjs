import { prepare } from "./prepare.mjs";
import { run, runTool } from "./run.mjs";

await prepare({ app: false });
runTool("vitest/vitest.mjs", ["run"]);
run(process.execPath, ["scripts/e2e.mjs", "--project=journeys"]);
