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
  if (args.length !== command.parameters.length) {
    throw new Error(`Usage: ${["callbook", name, ...command.parameters].join(" ")}`);
  }
  if (fs.existsSync(".env")) process.loadEnvFile(".env");
  settings();
  await command.run(...args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
