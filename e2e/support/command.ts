import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { SETTING_NAMES } from "@/lib/settings/settings";

// Blank, so that neither the shell's settings nor a .env file can point a test at real data.
const NO_SETTINGS = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));

/** Starts the built `callbook` command with only the given settings. */
export function spawnCallbook(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, [path.resolve("dist/callbook.mjs"), ...args], {
    env: { ...process.env, ...NO_SETTINGS, ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code, output }));
  return { child, finished, output: () => output };
}

export const runCallbook = (args: string[], env: Record<string, string>) => spawnCallbook(args, env).finished;
