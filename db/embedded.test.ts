import fs from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { onPostgres } from "@/lib/testing/database";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { queryRows } from "./connection";
import { openEmbedded } from "./embedded";

test.skipIf(onPostgres)(
  "a commit syncs the write-ahead log, the folder has one user at a time, and it opens again under Windows' rule",
  async () => {
    const folder = path.join(scratchFolder(), "database");
    const first = await openEmbedded(folder);
    await first.db.execute(sql`create table notes (text text)`);

    const fsync = vi.spyOn(fs, "fsyncSync");
    await first.db.execute(sql`insert into notes values ('kept')`);
    const synced = fsync.mock.calls.map(([descriptor]) => fs.fstatSync(descriptor).ino);
    fsync.mockRestore();
    const log = path.join(folder, "pg_wal");
    const logFiles = fs.readdirSync(log).map((name) => fs.statSync(path.join(log, name)).ino);
    expect(synced.some((file) => logFiles.includes(file))).toBe(true);

    await expect(openEmbedded(folder)).rejects.toThrow("is in use");
    await first.close();
    // As a kill at the wrong moment of a start leaves it.
    fs.writeFileSync(path.join(folder, "postmaster.pid"), "");
    // Windows syncs only what is open for writing, which a folder never is.
    const { fsyncSync } = fs;
    const windowsRule = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
      try {
        fs.writeSync(descriptor, "");
      } catch {
        throw Object.assign(new Error("EPERM: operation not permitted, fsync"), { code: "EPERM" });
      }
      fsyncSync(descriptor);
    });
    onTestFinished(() => windowsRule.mockRestore());
    const second = await openEmbedded(folder);
    expect(await queryRows(second.db, sql`table notes`)).toEqual([{ text: "kept" }]);
    await second.close();
  },
);
