import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { tryLock } from "../db/folder-lock.mjs";
import { ROOT, run, runTool } from "./run.mjs";

const SOURCE_FOLDERS = ["app", "components", "db", "lib", "public"];
const SOURCE_FILES = [
  "instrumentation.ts",
  "middleware.ts",
  "next.config.mjs",
  "package.json",
  "package-lock.json",
  "postcss.config.mjs",
  "scripts/prepare.mjs",
  "tsconfig.json",
];
const NOT_BUILT = /\.test\.ts$|^lib.testing|^public.send-queue\.js$/;
// Standard output is for the command's own result, which a script may be reading.
const TO_STDERR = { stdio: [0, 2, 2] };

/** @param {string} file @returns {string | undefined} */
function readIfPresent(file) {
  const full = path.join(ROOT, file);
  return fs.existsSync(full) ? fs.readFileSync(full, "utf8") : undefined;
}

/** Every package is pinned, so its installed version is the end of what package.json asks for. @returns {boolean} */
function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readIfPresent("package.json") ?? "{}");
  // npm writes this file last, so an interrupted install lacks it.
  const { packages = {} } = JSON.parse(readIfPresent("node_modules/.package-lock.json") ?? "{}");
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, wanted]) =>
    wanted.endsWith(packages[`node_modules/${name}`]?.version),
  );
}

/** By content, since a checkout or a copy changes every file's time. @returns {string} */
function sourceHash() {
  const inFolders = SOURCE_FOLDERS.filter((folder) => fs.existsSync(path.join(ROOT, folder))).flatMap(
    (folder) =>
      fs
        .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
        .map((file) => path.join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES, ...inFolders].filter((name) => !NOT_BUILT.test(name)).sort()) {
    const full = path.join(ROOT, file);
    if (fs.statSync(full).isFile()) hash.update(`${file}\0`).update(fs.readFileSync(full));
  }
  return hash.digest("hex");
}

/** @param {string} folder @param {() => void | Promise<void>} build @returns {Promise<void>} */
async function buildIfStale(folder, build) {
  const stamp = path.join(folder, "source-hash");
  const hash = sourceHash();
  if (readIfPresent(stamp) === hash) return;
  fs.rmSync(path.join(ROOT, stamp), { force: true });
  await build();
  fs.writeFileSync(path.join(ROOT, stamp), hash);
}

/** @type {import("esbuild").BuildOptions} */
const BUNDLE = { absWorkingDir: ROOT, bundle: true, platform: "node", format: "esm", target: "node20" };

/**
 * The programs that run beside the server: one reads uploaded files, and one plans visits. Each holds its packages
 * too, since a serverless host deploys it alone.
 * @param {string} [root] The folder that gets them, in `dist`.
 * @returns {Promise<void>}
 */
export async function buildPrograms(root = ROOT) {
  const { build } = await import("esbuild");
  await build({
    ...BUNDLE,
    entryPoints: {
      "import-reader": "lib/transfer/imports/reader/program.ts",
      planner: "lib/service/planning/solver/program.ts",
    },
    outdir: path.join(root, "dist"),
    outExtension: { ".js": ".mjs" },
    loader: { ".wasm": "binary" },
    // Some of those packages are CommonJS, and require Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
}

/** @returns {Promise<void>} */
async function buildCommand() {
  const { build } = await import("esbuild");
  await buildPrograms();
  await build({
    ...BUNDLE,
    entryPoints: ["lib/cli/main.ts"],
    outfile: "dist/callbook.mjs",
    banner: { js: "#!/usr/bin/env node" },
    packages: "external",
  });
}

/** @returns {Promise<void>} */
async function buildApp() {
  console.error("Building Callbook. This happens once, and again when its code changes.");
  const { build } = await import("esbuild");
  // The service worker sends a phone's queue with the page's own code.
  await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    entryPoints: ["lib/field/phone-queue/background-sync.ts"],
    globalName: "phoneQueue",
    outfile: "public/send-queue.js",
  });
  runTool("next/dist/bin/next", ["build"], TO_STDERR);
}

/** @returns {Promise<() => void>} */
async function waitForTurn() {
  for (let tries = 0; ; tries++) {
    const release = await tryLock(path.join(ROOT, ".build-lock"));
    if (release) return release;
    if (tries === 3) console.error("Waiting for another copy to finish building.");
  }
}

/**
 * Installs and builds whatever is missing or stale.
 * @param {{ app: boolean }} wanted Whether the web app is needed too, or only the command.
 * @returns {Promise<void>}
 */
export async function prepare({ app }) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Callbook needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const release = await waitForTurn();
  try {
    if (!isInstalled()) {
      console.error("Installing dependencies.");
      run("npm", ["ci", "--include=dev"], { ...TO_STDERR, shell: process.platform === "win32" });
    }
    await buildIfStale("dist", buildCommand);
    if (app) await buildIfStale(".next", buildApp);
  } finally {
    release();
  }
}
