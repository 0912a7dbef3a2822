import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { read, utils } from "xlsx";
import { FIRST_RELEASE_BACKUP, PASSWORD, PHOTO } from "@/lib/testing/upgrade/centre";
import { download } from "./support/files";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const drive = path.join(os.tmpdir(), `callbook-drive-${process.pid}`);
withServer({ BACKUP_COPY_DIR: drive });
test.afterAll(() => fs.rmSync(drive, { recursive: true, force: true }));
test.describe.configure({ mode: "serial" });

const OWNER = { role: "admin", login: "owner@example.com", password: PASSWORD };
const ended = (code: number, text: string) => ({ code, output: expect.stringContaining(text) });
const rowsOf = (workbook: Buffer) =>
  utils.sheet_to_json(read(workbook).Sheets["Call Details"], { raw: false });

test("a restore needs the server stopped, and permission to overwrite", async ({ server }) => {
  const restore = (...flags: string[]) => server.command(["restore", FIRST_RELEASE_BACKUP, ...flags]);
  expect(await restore("--overwrite")).toEqual(ended(1, "in use by a running Callbook"));
  await server.stop();
  expect(await restore()).toEqual(ended(1, "Add --overwrite"));
  expect(await restore("--overwrite")).toEqual(
    ended(0, "Restored 3 calls and 2 uploads, as of 03/04/2026 12:00"),
  );
  await server.start();
  await expect
    .poll(() => fs.readdirSync(path.join(server.dataDir, "backups")).join())
    .toMatch(/daily\.tar\.gz(,|$)/);
});

test("an admin downloads a new backup and a kept one, and no one else can", async ({ server, page }) => {
  expect((await page.request.get("/screen/backup")).status()).toBe(401);
  await signIn(page, OWNER);
  await page.goto("/admin/dashboard");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Backups" }).click();
  const list = page.getByRole("list", { name: "Automatic backups" }).getByRole("listitem");
  await expect(list).toHaveText([/Daily/, /Before a restore/]);
  await expectAccessible(page);

  const fresh = await download(page, page.getByRole("link", { name: "Download a backup now" }));
  expect(fresh.name).toMatch(/^callbook_[\d_-]+\.tar\.gz$/);
  const file = path.join(server.dataDir, fresh.name);
  fs.writeFileSync(file, fresh.buffer);
  expect(await server.command(["restore", "--check", file])).toEqual(
    ended(0, "sound backup of 3 calls and 2 uploads"),
  );

  await page.setViewportSize(PHONE);
  const kept = await download(page, list.first().getByRole("link"));
  fs.writeFileSync(file, kept.buffer);
  const elsewhere = { DATA_DIR: path.join(server.dataDir, "none") };
  expect(await server.command(["restore", "--check", file], elsewhere)).toEqual(
    ended(0, "3 calls and 2 uploads"),
  );
  expect((await page.request.get("/screen/backup/..%2Fserver.json")).status()).toBe(404);
  await page.goto("/screen/backup/callbook_2020-01-01_00-00-00_daily.tar.gz");
  await expect(page.getByText("The download did not start. That backup is gone.")).toBeVisible();

  await page.context().clearCookies();
  await page.getByRole("link", { name: "Download a backup now" }).click();
  await expect(page.getByText("You are not logged in")).toBeVisible();
  await expect(page.getByText("Welcome back")).toBeVisible();

  await signIn(page, { role: "teamLeader", login: "9100000101", password: PASSWORD });
  for (const address of ["/screen/backup", `/screen/backup/${kept.name}`]) {
    expect((await page.request.get(address)).status()).toBe(403);
  }
});

test("an admin is told of a second folder that has been away for two days, until it is back", async ({
  server,
  page,
}) => {
  const note = path.join(server.dataDir, "backup-state/copy.json");
  const state = () => JSON.parse(fs.readFileSync(note, "utf8"));
  await expect.poll(state).toMatchObject({ failure: expect.any(String), wantedSince: expect.any(String) });
  for (const file of [note, path.join(server.dataDir, "backup-state/local.json")]) {
    const noted = JSON.parse(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, JSON.stringify({ ...noted, wantedSince: "2026-04-01T00:00:00Z" }));
  }
  const warning = page.getByText("no good backup in the second folder for over two days");
  const second = page.getByRole("region", { name: "Second folder" });
  await signIn(page, OWNER);
  await page.goto("/admin/dashboard");
  await page.setViewportSize(PHONE);
  const [notice, add] = [
    await warning.boundingBox(),
    await page.getByRole("link", { name: "Add Call", exact: true }).boundingBox(),
  ];
  expect(add.y).toBeGreaterThanOrEqual(notice.y + notice.height);
  await warning.getByRole("link", { name: "See why" }).click();
  await expect(second).toContainText("is not there. Connect its drive");

  fs.mkdirSync(drive);
  await server.restart({ signal: "SIGTERM" });
  await expect.poll(state).toMatchObject({ failure: null });
  await page.reload();
  await expect(second).toContainText(/Last good backup\d/);
  await page.goto("/admin/dashboard");
  await expect(page.getByRole("heading", { name: "Call Details" })).toBeVisible();
  await expect(warning).toBeHidden();
});

test("the commands export and back up through the running server", async ({ server, page }) => {
  const inFolder = (name: string) => path.join(server.dataDir, name);
  await signIn(page, OWNER);
  await page.goto("/admin/dashboard");
  const onScreen = await download(page, page.getByRole("button", { name: "Export to Excel" }));
  expect(await server.command(["export", inFolder("all.xlsx")])).toEqual(ended(0, "Saved 2 calls"));
  expect(rowsOf(fs.readFileSync(inFolder("all.xlsx")))).toEqual(rowsOf(onScreen.buffer));

  const filter = ["--brand", "voltas beko", "--engineer=Imran Ali", "--from", "2026-04-02"];
  expect(await server.command(["export", server.dataDir, ...filter])).toEqual(ended(0, "Saved 1 call"));
  expect(rowsOf(fs.readFileSync(inFolder("Filtered_Call_Details.xlsx")))).toMatchObject([
    { "Call Number": "CB-00001" },
  ]);

  const [upload = ""] = fs.readdirSync(inFolder("uploads"));
  expect(fs.readFileSync(inFolder(`uploads/${upload}`))).toEqual(PHOTO);
  fs.rmSync(inFolder(`uploads/${upload}`));
  expect(await server.command(["backup", inFolder("now.tar.gz")])).toEqual(ended(2, "Left out: 1 upload"));
  expect(fs.statSync(inFolder("now.tar.gz")).mode & 0o777).toBe(0o600);
});

test("a mistake exits with 1, names its cause and writes nothing", async ({ server }) => {
  const inFolder = (name: string) => path.join(server.dataDir, name);
  const before = fs.readdirSync(server.dataDir);
  const mistakes: [string[], string, Record<string, string>?][] = [
    [["export", inFolder("all.xlsx")], "already exists"],
    [["export", inFolder("a.xlsx"), "--status", "Shut"], '--status "Shut" is not known'],
    [["export", inFolder("a.xlsx"), "--to", "2026-03-31"], "no calls to export"],
    [["backup", inFolder("missing/")], "there is no such folder"],
    [["backup", inFolder("a.tar.gz")], "holds no Callbook data", { DATA_DIR: inFolder("mistyped") }],
  ];
  for (const [args, cause, env] of mistakes) expect(await server.command(args, env)).toEqual(ended(1, cause));
  expect(fs.readdirSync(server.dataDir)).toEqual(before);
  expect(await server.command(["restore", "--help"])).toEqual(ended(0, "Usage: callbook restore FILE"));
});
