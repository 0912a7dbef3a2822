import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { saveFile } from "@/lib/platform/files/local-files";
import { updateCall } from "@/lib/service/calls/update-call";
import { sweep } from "@/lib/service/media/sweep";
import { allRows, at, callWithPhoto, inDataFolder, withDataFolder } from "@/lib/testing/backups";
import { withDatabase } from "@/lib/testing/database";
import { anActor } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { FIRST_RELEASE_BACKUP, PHOTO } from "@/lib/testing/upgrade/centre";
import { backupPath, backupsFolder } from "./automatic";
import { copyToSecondFolder } from "./copy";
import { backUpIfDue } from "./daily";
import { findBackup, listBackups } from "./list-backups";
import { readBackup } from "./read-backup";
import { restoreBackup } from "./restore";
import { secondFolder } from "./second-folder";
import { backupWarnings } from "./warnings";

withDatabase();
withDataFolder();

let admin, drive;
beforeEach(async () => {
  admin = await anActor("admin");
  drive = scratchFolder();
  vi.stubEnv("BACKUP_KEEP", "2").stubEnv("BACKUP_COPY_DIR", drive);
  haveFree(50e9);
});
afterEach(() => vi.restoreAllMocks());

const haveFree = (bytes) =>
  vi.spyOn(fs.promises, "statfs").mockResolvedValue({ bsize: 1, bavail: bytes, blocks: 100e9 });
const april = (day, hour = "04") => `2026-04-${String(day).padStart(2, "0")}T${hour}:00:00Z`;
const nameOf = (day) => `callbook_${april(day).slice(0, 10)}_09-30-00_daily.tar.gz`;
const runDay = (day) => at(april(day), () => backUpIfDue().then(copyToSecondFolder));
const warningsAt = (time) => at(time, () => backupWarnings(admin, {}));
const second = async () => (await listBackups(admin, {})).second;
const copyPath = (name) => path.join(secondFolder(drive), name);
const photoOf = (text) => Buffer.concat([PHOTO, Buffer.from(text)]);
const bothPlaces = () => [backupsFolder(), secondFolder(drive)];

const filesIn = (folder, pattern) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => path.join(folder, name));
const dailiesIn = (folder) => filesIn(folder, /daily/).map((file) => path.basename(file));
const uploadsIn = (folder) => filesIn(folder, /[0-9a-f]{64}/);

/** Makes the folder look like the root of another drive, until the returned function unplugs it. */
function mountDrive() {
  const { stat } = fs.promises;
  const spy = vi
    .spyOn(fs.promises, "stat")
    .mockImplementation(async (file) => Object.assign(await stat(file), file === drive && { dev: -1 }));
  return () => spy.mockRestore();
}

test("each upload is stored once in each place, and a new machine gets everything from the second folder", async () => {
  const { photo } = await callWithPhoto(admin);
  await runDay(1);
  await callWithPhoto(admin, {}, photoOf("second"));
  await runDay(2);
  const rows = await allRows();
  for (const folder of bothPlaces()) {
    expect([dailiesIn(folder), uploadsIn(folder).length]).toEqual([[nameOf(1), nameOf(2)], 2]);
    expect(String(execFileSync("tar", ["tzf", path.join(folder, nameOf(2))]))).not.toContain("uploads/");
  }
  expect(await second()).toMatchObject({ good: { name: nameOf(2) }, failure: null });

  const file = copyPath(nameOf(2));
  vi.stubEnv("DATA_DIR", scratchFolder()).stubEnv("BACKUP_COPY_DIR", "").stubEnv("BACKUP_KEEP", "0");
  expect((await restoreBackup(SYSTEM, { file, overwrite: true })).summary).toMatchObject({
    uploads: 2,
    missingUploads: 0,
  });
  expect(await allRows()).toEqual(rows);
  expect(fs.readFileSync(inDataFolder("uploads", photo))).toEqual(PHOTO);
});

test("a downloaded daily backup is whole, and one copied without its uploads says so", async () => {
  await callWithPhoto(admin);
  await runDay(1);
  const [whole, bare] = ["whole", "bare"].map((name) => path.join(scratchFolder(), name));
  await saveFile(whole, (await findBackup(admin, { name: nameOf(1) })).chunks);
  fs.copyFileSync(backupPath(nameOf(1)), bare);
  vi.stubEnv("DATA_DIR", scratchFolder());
  expect(await readBackup(whole)).toMatchObject({
    manifest: { format: 1 },
    summary: { uploads: 1, missingUploads: 0 },
  });
  expect(await readBackup(bare)).toMatchObject({
    lostUploads: 1,
    summary: { uploads: 0, missingUploads: 1 },
  });
});

test("an upload stays while any backup needs it: a kept, a renamed or an unreadable one", async () => {
  const { id, photo } = await callWithPhoto(admin);
  await runDay(1);
  await updateCall(admin, { id, changes: {}, media: { remove: [photo] } });
  await sweep();
  await runDay(2);
  expect(bothPlaces().map((folder) => uploadsIn(folder).length)).toEqual([1, 1]);

  fs.copyFileSync(copyPath(nameOf(1)), copyPath("year end.tar.gz"));
  fs.writeFileSync(backupPath(nameOf(2)), "");
  await runDay(3);
  expect(bothPlaces().map((folder) => uploadsIn(folder).length)).toEqual([1, 1]);
  expect((await readBackup(copyPath("year end.tar.gz"))).summary.uploads).toBe(1);

  fs.writeFileSync(copyPath("year end.tar.gz"), "not a backup");
  await runDay(4);
  for (const folder of bothPlaces())
    expect([dailiesIn(folder), uploadsIn(folder)]).toEqual([[nameOf(3), nameOf(4)], []]);
});

test("a stored upload that is deleted or rots is stored again", async () => {
  await callWithPhoto(admin);
  await runDay(1);
  const [local, copy] = bothPlaces().flatMap(uploadsIn);
  fs.rmSync(local);
  fs.writeFileSync(copy, Buffer.alloc(PHOTO.length));
  for (let day = 2; day <= 17; day++) await runDay(day);
  expect([local, copy].map((file) => fs.readFileSync(file))).toEqual([PHOTO, PHOTO]);
});

test("a copy that goes bad on the drive is made again, and a check counts only the uploads that are there", async () => {
  await callWithPhoto(admin);
  await runDay(1);
  fs.rmSync(copyPath("uploads"), { recursive: true });
  expect((await readBackup(copyPath(nameOf(1)))).lostUploads).toBe(1);
  await at(april(2), copyToSecondFolder);
  expect((await readBackup(copyPath(nameOf(1)))).lostUploads).toBe(0);

  fs.truncateSync(copyPath(nameOf(1)), 1000);
  await at(april(3), copyToSecondFolder);
  expect((await readBackup(copyPath(nameOf(1)))).summary.uploads).toBe(1);

  for (const file of [copyPath(nameOf(1)), backupPath(nameOf(1))]) fs.truncateSync(file, 1000);
  await at(april(4), copyToSecondFolder);
  expect(await second()).toMatchObject({ good: null, failure: expect.stringContaining("is damaged") });
});

test("a damaged backup is named, and keeps no older one from being copied", async () => {
  await callWithPhoto(admin);
  for (const day of [1, 2]) await at(april(day));
  fs.truncateSync(backupPath(nameOf(2)), 1000);
  await runDay(2);
  expect(dailiesIn(drive)).toEqual([nameOf(1)]);
  expect((await second()).failure).toContain(`${nameOf(2)} is damaged: it is cut short. Delete that file.`);
});

test.each([
  ["an upload", /uploads/],
  ["a backup", /daily/],
])("%s that does not read back is no good backup, in either place", async (_, pattern) => {
  await callWithPhoto(admin);
  let badFolder = backupsFolder();
  const { open } = fs.promises;
  vi.spyOn(fs.promises, "open").mockImplementation(async (file, flags, mode) => {
    const handle = await open(file, flags, mode);
    if (flags === "wx" && file.startsWith(badFolder) && pattern.test(file))
      handle.appendFile = (bytes) => handle.write(Buffer.alloc(bytes.length));
    return handle;
  });
  const failed = { good: null, failure: expect.stringContaining("did not read back") };
  await runDay(1);
  expect(await listBackups(admin, {})).toMatchObject({ ...failed, backups: [] });

  badFolder = drive;
  await runDay(1);
  expect(await listBackups(admin, {})).toMatchObject({ failure: null, second: failed });
  expect(dailiesIn(drive)).toEqual([]);
});

test("an unplugged drive's empty folder is not filled, and the drive or its replacement catches up", async () => {
  await callWithPhoto(admin);
  const unplug = mountDrive();
  await runDay(1);
  unplug();
  fs.rmSync(secondFolder(drive), { recursive: true });
  for (const day of [2, 3]) await runDay(day);
  expect(fs.readdirSync(drive)).toEqual([]);
  expect(await second()).toMatchObject({
    good: { name: nameOf(1) },
    failure: expect.stringContaining("not connected"),
  });
  expect(await warningsAt(april(3))).toEqual([]);
  expect(await warningsAt(april(3, "05"))).toEqual([
    "The last good backup in the second folder is over two days old: 01/04/2026 09:30.",
  ]);

  mountDrive();
  await runDay(3);
  expect([dailiesIn(drive), uploadsIn(drive).length]).toEqual([[nameOf(2), nameOf(3)], 1]);
  expect(await warningsAt(april(3, "05"))).toEqual([]);
});

test("a folder on the same disk is never made, nor started afresh until someone says so", async () => {
  await callWithPhoto(admin);
  fs.rmdirSync(drive);
  await runDay(1);
  expect([fs.existsSync(drive), (await second()).failure]).toEqual([
    false,
    expect.stringContaining("is not there"),
  ]);
  fs.mkdirSync(drive);
  await runDay(1);
  fs.rmSync(secondFolder(drive), { recursive: true });
  await runDay(1);
  expect((await second()).failure).toContain(`make the folder ${secondFolder(drive)}`);
  fs.mkdirSync(secondFolder(drive));
  await runDay(1);
  expect(await second()).toMatchObject({ failure: null, drive: "own" });
  expect(dailiesIn(drive)).toEqual([nameOf(1)]);
});

test("a drive that hangs is tried once, and holds up neither the daily backup nor a screen", async () => {
  await callWithPhoto(admin);
  const { stat } = fs.promises;
  const waiting = [];
  const hang = vi.spyOn(fs.promises, "stat").mockImplementation(async (file) => {
    if (file.startsWith(drive)) await new Promise((resolve) => waiting.push(resolve));
    return stat(file);
  });
  vi.setSystemTime(april(1));
  const stuck = copyToSecondFolder();
  await expect.poll(() => waiting).toHaveLength(1);
  for (const day of [1, 2]) await runDay(day);
  expect(await listBackups(admin, {})).toMatchObject({
    good: { name: nameOf(2) },
    second: { good: null, copyingSince: expect.any(String) },
  });
  expect(await warningsAt(april(5))).toEqual([expect.stringContaining("over two days old")]);
  await at(april(4, "05"));
  expect(await warningsAt(april(4, "05"))).toEqual([
    "There has been no good backup in the second folder for over two days.",
  ]);
  expect(waiting).toHaveLength(1);

  hang.mockRestore();
  waiting[0]();
  await stuck;
  expect(dailiesIn(drive)).toHaveLength(2);
});

test("centres that share a folder leave each other's backups alone, and two servers of one take a single backup", async () => {
  await callWithPhoto(admin);
  await at(april(1), () => Promise.all([backUpIfDue(), backUpIfDue()]).then(copyToSecondFolder));
  expect(await listBackups(admin, {})).toMatchObject({ backups: [{ name: nameOf(1) }], failure: null });
  const first = secondFolder(drive);

  const clone = scratchFolder();
  fs.cpSync(inDataFolder("secrets"), path.join(clone, "secrets"), { recursive: true });
  vi.stubEnv("DATA_DIR", clone);
  for (const day of [2, 3, 4]) await runDay(day);
  expect(dailiesIn(secondFolder(drive))).toEqual([nameOf(3), nameOf(4)]);
  expect((await readBackup(path.join(first, nameOf(1)))).summary.uploads).toBe(1);
});

test("the release's daily backups count as good, are copied, and take their turn to go", async () => {
  await callWithPhoto(admin);
  fs.mkdirSync(backupsFolder());
  fs.copyFileSync(FIRST_RELEASE_BACKUP, backupPath(nameOf(1)));
  await runDay(1);
  expect((await second()).good.name).toBe(nameOf(1));
  expect((await readBackup(copyPath(nameOf(1)))).summary.uploads).toBe(2);
  for (const day of [2, 3]) await runDay(day);
  expect(dailiesIn(drive)).toEqual([nameOf(2), nameOf(3)]);
});

test("a new centre is not warned, but one whose backups never worked is, as is one short of room", async () => {
  mountDrive();
  await runDay(1);
  expect(await warningsAt(april(9))).toEqual([]);

  await callWithPhoto(admin);
  haveFree(100e6);
  await runDay(10);
  expect(await warningsAt(april(13))).toEqual([
    "There has been no good backup for over two days.",
    "The server's disk is nearly full: 100.0 MB is free.",
    "The second folder's drive is nearly full: 100.0 MB is free.",
  ]);
});

test("PostgreSQL is backed up on a server of one's own, and a serverless host says nothing", async () => {
  await callWithPhoto(admin);
  vi.stubEnv("DATABASE_URL", "postgres://127.0.0.1/already-connected").stubEnv("CALLBOOK_ROOT", "");
  await at(april(1));
  expect([await listBackups(admin, {}), await warningsAt(april(9))]).toEqual([null, []]);
  expect(fs.readdirSync(inDataFolder())).toEqual(["uploads"]);

  vi.stubEnv("CALLBOOK_ROOT", process.cwd());
  await runDay(1);
  expect(dailiesIn(drive)).toEqual([nameOf(1)]);
});
