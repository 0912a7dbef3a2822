import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} */
function onPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
}

/** @param {string} program @param {string[]} args @returns {boolean} */
function succeeds(program, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { cwd: ROOT, env, stdio: "ignore", timeout: 600_000 }).status === 0;
}

/** @returns {Promise<string | undefined>} */
async function fromPlaywright() {
  const file = (await import("@playwright/test")).chromium.executablePath();
  if (fs.existsSync(file)) return file;
  console.error("No Chromium found. Trying Playwright's download.");
  succeeds(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"]);
  return fs.existsSync(file) ? file : undefined;
}

/** @returns {string | undefined} */
function fromDebian() {
  if (process.getuid?.() !== 0 || !fs.existsSync("/etc/debian_version")) return undefined;
  console.error("Installing Debian's chromium package.");
  succeeds("apt-get", ["update"]);
  succeeds("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"]);
  return onPath();
}

/** Finds or installs a browser, and names it in CHROMIUM_PATH for Playwright. @returns {Promise<void>} */
export async function ensureBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  const browser = chosen || (onPath() ?? (await fromPlaywright()) ?? fromDebian());
  if (!browser || !fs.existsSync(browser)) {
    console.error(
      chosen
        ? `CHROMIUM_PATH names ${chosen}, which does not exist.`
        : "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to its program.",
    );
    process.exit(1);
  }
  process.env.CHROMIUM_PATH = browser;
}
