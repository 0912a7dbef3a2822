import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENGINE_VERSION } from "@/db/engine-version";
import { levelOf, newestLevel } from "@/db/migration-level";
import { closeDatabase, openDatabase } from "@/lib/platform/database/lifecycle";
import { createCall } from "@/lib/service/calls/create-call";
import { addMigration, allRows, at, inDataFolder, withDataFolder } from "@/lib/testing/backups";
import { onPostgres, testDb, withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";
import { automaticBackups, backupPath } from "./automatic";
import { backUpIfDue } from "./daily";
import { listBackups } from "./list-backups";
import { readBackup } from "./read-backup";

withDataFolder();

const kept = async () => (await automaticBackups()).map(({ name }) => name);

describe("daily backups", () => {
  withDatabase();

  test("there is one for each of the last business days with data, and other files stay", async () => {
    vi.stubEnv("BACKUP_KEEP", "2");
    const admin = await anActor("admin");
    await at("2026-03-31T04:00:00Z");
    expect(await kept()).toEqual([]);

    await createCall(admin, { values: await callValues() });
    await at("2026-04-01T04:00:00Z");
    const others = ["callbook_2026-01-01_00-00-00_before-upgrade.tar.gz", "mine.tar.gz"];
    const crashed = "callbook_2026-04-01_00-00-00_daily.tar.gz.0a1b2c3d.partial";
    for (const name of [...others, crashed]) fs.writeFileSync(backupPath(name), "");
    for (const time of ["2026-04-02T04:00:00Z", "2026-04-02T18:00:00Z", "2026-04-02T18:40:00Z"])
      await at(time);
    vi.stubEnv("BACKUP_KEEP", "0");
    await at("2026-04-05T04:00:00Z");

    const daily = ["callbook_2026-04-02_09-30-00_daily.tar.gz", "callbook_2026-04-03_00-10-00_daily.tar.gz"];
    expect(fs.readdirSync(backupPath("")).sort()).toEqual([...daily, ...others].sort());
    expect((await readBackup(backupPath(daily[1]))).summary.rows.admins).toBe(1);
  });

  test("one that would not fit is not begun, and the admin is told until one succeeds", async () => {
    vi.stubEnv("BACKUP_KEEP", "2");
    const admin = await anActor("admin");
    await createCall(admin, { values: await callValues() });
    fs.mkdirSync(inDataFolder("uploads"));
    const sparse = inDataFolder("uploads", "sparse");
    const { blocks, bsize } = fs.statfsSync(inDataFolder());
    fs.writeFileSync(sparse, "");
    fs.truncateSync(sparse, blocks * bsize);
    await backUpIfDue();
    expect(await listBackups(admin, {})).toMatchObject({
      backups: [],
      failure: expect.stringContaining("nearly full"),
    });

    fs.rmSync(sparse);
    await backUpIfDue();
    expect(await listBackups(admin, {})).toMatchObject({ backups: [{ kind: "daily" }], failure: null });
  });
});

test.skipIf(onPostgres)("an upgrade waits for its backup, and the older version then keeps off", async () => {
  vi.stubEnv("BACKUP_KEEP", "2");
  onTestFinished(closeDatabase);
  await openDatabase();
  await anActor("admin", { name: "Meera" });
  await closeDatabase();
  const level = newestLevel();

  addMigration("UPDATE admins SET name = 'Upgraded'");
  fs.writeFileSync(inDataFolder("backups"), "in the way");
  await expect(openDatabase()).rejects.toThrow("not upgraded, because the backup before that failed");
  fs.rmSync(inDataFolder("backups"));
  await openDatabase();
  const [backup, ...more] = await automaticBackups();
  expect([backup.kind, more]).toEqual(["before-upgrade", []]);
  let saved = "";
  const { manifest } = await readBackup(backupPath(backup.name), async ({ bytes }) => {
    saved += bytes;
  });
  expect([manifest.level, await levelOf(await testDb())]).toEqual([level, level + 1]);
  expect(saved).toContain("Meera");
  const upgraded = await allRows();
  await closeDatabase();

  vi.stubEnv("CALLBOOK_ROOT", process.cwd());
  await expect(openDatabase()).rejects.toThrow("belongs to a newer version");
  expect(await allRows()).toEqual(upgraded);
  await closeDatabase();

  const versionFile = inDataFolder("database", "PG_VERSION");
  expect(Number(fs.readFileSync(versionFile, "utf8"))).toBe(ENGINE_VERSION);
  fs.writeFileSync(versionFile, `${ENGINE_VERSION + 1}\n`);
  await expect(openDatabase()).rejects.toThrow("belongs to a newer version");

  vi.stubEnv("DATA_DIR", inDataFolder("unopened"));
  await closeDatabase();
  expect(fs.existsSync(inDataFolder())).toBe(false);
});
