import { ensureBrowser } from "./browser.mjs";
import { prepare } from "./prepare.mjs";
import { runTool } from "./run.mjs";

// Leading names pick whole files; whatever follows the first option goes to Playwright as it is.
const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith("-"));
const options = firstOption < 0 ? [] : args.splice(firstOption);
const files = args.map((name) => (name.includes(".") ? name : `e2e/${name}.spec.ts`));

await prepare({ app: true });
await ensureBrowser();
runTool("@playwright/test/cli.js", ["test", ...files, ...options]);
