import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { freePort } from "@/scripts/free-port";
import { spawnProgram, untilPrinted } from "./command";

type Env = Record<string, string>;

export const VERCEL = JSON.parse(fs.readFileSync("vercel.json", "utf8"));

export const newSecrets = () => ({ SESSION_SECRET: randomUUID(), CRON_SECRET: randomUUID() });

/** Runs the build command of vercel.json. */
export const deploy = (env: Env) => spawnProgram("sh", ["-c", VERCEL.buildCommand], env).finished;

// File modes would not stop root, so Node itself refuses every write.
const READ_ONLY = [
  process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
  "--allow-fs-read=*",
  // A host runs native modules, and thumbnails need one.
  "--allow-addons",
  ...(process.allowedNodeEnvironmentFlags.has("--allow-net") ? ["--allow-net"] : []),
];

/** The Next build by itself, as a serverless host runs it. `folder` is its working, home and temporary folder. */
export async function startCopy(folder: string, env: Env) {
  const port = await freePort();
  const next = path.resolve("node_modules/next/dist/bin/next");
  const running = spawnProgram(
    process.execPath,
    [...READ_ONLY, next, "start", process.cwd(), "--hostname", "127.0.0.1", "--port", String(port)],
    { ...env, HOME: folder, TMPDIR: folder },
    folder,
  );
  await untilPrinted(running, "Ready");
  return { ...running, port };
}
