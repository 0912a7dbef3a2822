import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { read, utils } from "xlsx";
import { endProgram, type Running, spawnProgram, untilPrinted } from "../support/command";
import { ADMIN, expect, signIn, test } from "../support/test";

// Each fetches every dependency, and the install from git also builds the last commit, which takes minutes.
test.setTimeout(900_000);

let folder: string;
let running: Running | undefined;

test.beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-install-"));
});
test.afterEach(async () => {
  if (running) await endProgram(running);
  fs.rmSync(folder, { recursive: true, force: true });
});

// What the npm that runs the tests hands down about itself would steer the one that they run.
const OUTER_NPM = /^npm_(?!config_)|^npm_config_(local_prefix|loglevel)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM.test(name)));
const npm = async (cwd: string, ...args: string[]) =>
  (await promisify(execFile)("npm", args, { cwd, env })).stdout;

const filesIn = (root: string) => fs.readdirSync(root, { recursive: true }).sort();
const callNumbersIn = (file: string) =>
  utils.sheet_to_json(read(fs.readFileSync(file)).Sheets["Call Details"]).map((row) => row["Call Number"]);

async function installsAndWorks(browser, source: string, { global }: { global: boolean }) {
  const prefix = path.join(folder, "programs");
  await npm(folder, "install", `--global=${global}`, "--prefer-offline", "--prefix", prefix, source);
  const installedFiles = filesIn(prefix);
  const program = path.join(prefix, global ? "bin/callbook" : "node_modules/.bin/callbook");
  const centre = path.join(folder, "centre");
  fs.mkdirSync(centre);
  const callbook = (...args: string[]) => spawnProgram(program, args, {}, centre).finished;

  const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  expect(await callbook("--version")).toEqual({ code: 0, output: `${version}\n` });

  const settings = { PORT: "0", ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  running = spawnProgram(program, ["start"], settings, centre);
  await untilPrinted(running, "ready at");
  const page = await browser.newPage({ baseURL: running.output().match(/ready at (\S+)/)?.[1] });

  expect(await callbook("import", path.resolve("lib/testing/samples/calls-clean.csv"))).toMatchObject({
    code: 0,
  });
  expect(await callbook("export", "calls.xlsx")).toMatchObject({ code: 0 });
  const exported = callNumbersIn(path.join(centre, "calls.xlsx"));
  expect(exported).toHaveLength(10);

  await signIn(page);
  await page.goto("/admin/dashboard", { waitUntil: "networkidle" });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to Excel" }).click();
  expect(callNumbersIn(await (await download).path())).toEqual(exported);
  await page.goto("/admin/board", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Plan the day" }).click();
  await expect(page.getByText("No working engineer has coverage yet")).toBeVisible();
  await page.close();

  running.child.kill("SIGTERM");
  expect((await running.finished).code).toBe(0);
  expect(fs.readdirSync(path.join(centre, "data"))).toContain("database");
  expect(filesIn(prefix)).toEqual(installedFiles);
}

test("installs from a packed file, and keeps its data outside the package", { tag: "@slow" }, async ({
  browser,
}) => {
  const [{ filename }] = JSON.parse(await npm(".", "pack", "--json", "--pack-destination", folder));
  await installsAndWorks(browser, path.join(folder, filename), { global: true });
});

test("installs from a git address", { tag: "@slow" }, async ({ browser }) => {
  await installsAndWorks(browser, `git+${pathToFileURL(".").href}`, { global: false });
});
