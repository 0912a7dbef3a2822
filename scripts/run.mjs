import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's folder, and stops this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (status === 0) return;
  console.error(`Failed: ${[program, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * @param {string} script A path in node_modules.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runTool(script, args, options) {
  // Keeps Next from reading .env by its own rules. A build needs no settings.
  const env = { ...process.env, __NEXT_PROCESSED_ENV: "true" };
  run(process.execPath, [`node_modules/${script}`, ...args], { env, ...options });
}
