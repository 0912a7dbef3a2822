import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { SETTING_NAMES } from "@/lib/platform/settings/settings";
import { SHORT_LIFE_OPTIONS } from "@/lib/testing/short-life.mjs";

// Blank, so that neither the shell's settings nor a .env file can point a test at real data.
const NO_SETTINGS = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));

/** Starts a program with only the given settings, and keeps what it prints. */
export function spawnProgram(
  program: string,
  args: string[],
  env: Record<string, string> = {},
  cwd?: string,
) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...NO_SETTINGS, ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code, output }));
  return { child, finished, output: () => output };
}

export type Running = ReturnType<typeof spawnProgram>;

/** Waits until a program prints the words, and fails with its output if it ends first. */
export function untilPrinted({ child, finished, output }: Running, words: string) {
  return new Promise<void>((resolve, reject) => {
    const look = () => output().includes(words) && resolve();
    for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
    look();
    finished.then(() => reject(new Error(`It ended without printing "${words}":\n${output()}`)), reject);
  });
}

export function endProgram({ child, finished }: Running) {
  child.kill("SIGKILL");
  return finished;
}

const CALLBOOK = [
  ...SHORT_LIFE_OPTIONS,
  `--import=${pathToFileURL("e2e/support/remember-hashes.mjs")}`,
  path.resolve("dist/callbook.mjs"),
];

/** Starts the built `callbook` command. */
export const spawnCallbook = (args: string[], env: Record<string, string>) =>
  spawnProgram(process.execPath, [...CALLBOOK, ...args], env);

export const runCallbook = (args: string[], env: Record<string, string>) => spawnCallbook(args, env).finished;
