import { fileURLToPath } from "node:url";
import { loadEnvFile } from "@/lib/platform/settings/env-file";
import { settings } from "@/lib/platform/settings/settings";
import { version } from "@/package.json";
import { readArguments } from "./arguments";
import { COMMANDS } from "./commands";
import { FAILED } from "./exit-codes";
import { usage, usageOf } from "./help";

// This file runs as dist/callbook.mjs.
process.env.CALLBOOK_ROOT = fileURLToPath(new URL("..", import.meta.url));

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

async function main([name, ...args]: string[]): Promise<void> {
  if (!name || name === "help" || isHelp(name)) return console.log(usage());
  if (name === "--version") return console.log(version);
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (!command) throw new Error(`There is no command "${name}".\n\n${usage()}`);
  if (args.some(isHelp)) return console.log(usageOf(command));
  const { values, flags } = readArguments(command, args);
  loadEnvFile();
  settings();
  await command.run(values, flags);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(FAILED);
}
