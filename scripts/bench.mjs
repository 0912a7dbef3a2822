import { prepare } from "./prepare.mjs";
import { runTool } from "./run.mjs";

await prepare({ app: true });
runTool("tsx/dist/cli.mjs", ["scripts/bench/main.ts", ...process.argv.slice(2)]);
