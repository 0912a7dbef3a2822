import fs from "node:fs";
import path from "node:path";
import { spawnCallbook } from "./support/command";
import { callCount, uploadDump } from "./support/records";
import type { Server } from "./support/server";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

withServer({ NODE_OPTIONS: "--max-old-space-size=200" });
test.describe.configure({ mode: "serial" });

const HEADER = "Call No,Call Date,Brand,Customer,Mobile,Product,Warranty,Call Type,Status";
const row = (number: number, status = "Open", mobile = 9_000_000_000 + number) =>
  `C-${number},03/04/2026,Voltas,Asha Banerjee,${mobile},Split AC,AMC,Service,${status}`;

function saved(server: Server, name: string, rows: string[]) {
  const file = path.join(server.dataDir, name);
  fs.writeFileSync(file, [HEADER, ...rows].join("\n"));
  return file;
}

test("imports through a running server, and the history undoes it", async ({ server, page }) => {
  const monday = saved(server, "monday.csv", [row(1), row(2), row(3, "Open", 12)]);
  const dry = await server.command(["import", "--dry-run", monday]);
  expect(dry.code).toBe(2);
  expect(dry.output).toContain("3 rows read, 2 created, 0 updated, 0 duplicates, 1 rejected");
  expect(dry.output).toContain('Line 4, Mobile "12"');
  expect(await callCount(server)).toBe(0);

  const real = spawnCallbook(["import", monday, "--json"], { DATA_DIR: server.dataDir });
  let stdout = "";
  real.child.stdout.on("data", (text) => {
    stdout += text;
  });
  expect((await real.finished).output).toContain("Loading 3 rows: 100%");
  expect(JSON.parse(stdout)).toMatchObject({
    dryRun: false,
    counts: { created: 2 },
    rejected: [{ line: 4 }],
  });

  const tuesday = await server.command([
    "import",
    saved(server, "tuesday.csv", [row(2, "Closed")]),
    "--update",
  ]);
  expect(tuesday).toMatchObject({ code: 0, output: expect.stringContaining("Job Status: Open -> Closed") });

  await signIn(page);
  await page.goto("/admin/import-history");
  await expectAccessible(page);
  await page.getByRole("row", { name: "monday.csv" }).getByRole("button", { name: "Undo" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("1 call will be removed");
  await expect(dialog.getByRole("link")).toHaveText(/C-2.*Also in tuesday.csv/);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await dialog.getByRole("button", { name: "Undo import" }).click();
  await expect(dialog).toContainText("1 call was removed");
  await dialog.getByRole("button", { name: "Close" }).click();
  await expect(page.getByText("Undone", { exact: true })).toBeVisible();
  expect(await callCount(server)).toBe(1);
});

test("a mistake exits with 1 and names its cause", async ({ server }) => {
  const huge = saved(server, "huge.csv", []);
  fs.truncateSync(huge, 101 * 1024 * 1024);
  for (const [args, cause] of [
    [["missing.csv"], "there is no such file"],
    [[huge, "--dryrun"], 'no option "--dryrun"'],
    [[huge, "--actual-receive", "cash"], "must be amount, code or either"],
    [[huge, "--json"], '{"error":"The file is larger than 100 MB'],
  ] as const) {
    expect(await server.command(["import", ...args])).toMatchObject({
      code: 1,
      output: expect.stringContaining(cause),
    });
  }
});

test("a file too large for the memory fails only its own import", async ({ server }) => {
  const heavy = saved(server, "heavy.csv", Array(45_000).fill(`${row(9)}${",abc".repeat(190)}`));
  const [byApi, byCommand, light] = await Promise.all([
    uploadDump(server, heavy),
    server.command(["import", heavy]),
    uploadDump(server, saved(server, "light.csv", [row(8)])),
  ]);
  const cause = expect.stringContaining("needs more memory than this server has");
  expect(byApi).toMatchObject({ status: 413, body: { error: cause } });
  expect(byCommand).toMatchObject({ code: 1, output: cause });
  expect(light.body.createdBusinesses).toHaveLength(1);
});
