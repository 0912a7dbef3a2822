// Makes a stored backup for the upgrade test: npx tsx lib/testing/upgrade/make-backup.ts FILE
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { mock } from "node:test";
import "@/lib/listeners";
import { SYSTEM } from "@/lib/platform/access/actor";
import { streamBackup } from "@/lib/platform/backups/write-backup";
import { closeDatabase, openDatabase } from "@/lib/platform/database/lifecycle";
import { saveFile } from "@/lib/platform/files/local-files";
import { SETTING_NAMES } from "@/lib/platform/settings/settings";
import { fillCentre } from "./fill-centre";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name the file to make");

for (const name of SETTING_NAMES) delete process.env[name];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-upgrade-"));
process.env.DATA_DIR = folder;
try {
  await openDatabase();
  // The embedded database reads this clock too, so the test can know every day and link.
  mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-04-03T06:30:00Z") });
  await fillCentre();
  const { rows } = await saveFile(file, (await streamBackup(SYSTEM, {})).chunks);
  const empty = Object.keys(rows).filter((table) => rows[table] === 0);
  if (empty.length > 0) throw new Error(`Give fill-centre.ts rows for: ${empty.join(", ")}`);
  console.log(`Saved ${file}`);
} finally {
  await closeDatabase();
  fs.rmSync(folder, { recursive: true });
}
