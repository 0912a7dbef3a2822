import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { settings } from "@/lib/settings/settings";
import { COMMANDS, usage } from "./commands";

// This file runs as dist/callbook.mjs.
process.env.CALLBOOK_ROOT = fileURLToPath(new URL("..", import.meta.url));

async function main([name, ...args]: string[]): Promise<void> {
  if (!name || name === "help" || [name, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    console.log(usage());
    return;
  }
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (!command) throw new Error(`There is no command "${name}".\n\n${usage()}`);
  const known = Object.keys(command.flags ?? {});
  const form = `Usage: ${["callbook", name, ...command.parameters, ...known.map((flag) => `[${flag}]`)].join(" ")}`;
  const flags = args.filter((arg) => arg.startsWith("-"));
  const values = args.filter((arg) => !arg.startsWith("-"));
  const unknown = flags.find((flag) => !known.includes(flag));
  if (unknown) throw new Error(`There is no option "${unknown}".\n${form}`);
  if (values.length !== command.parameters.length) throw new Error(form);
  if (fs.existsSync(".env")) process.loadEnvFile(".env");
  settings();
  await command.run(values, new Set(flags));
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
