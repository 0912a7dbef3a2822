import fs from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { afterEach, beforeEach, vi } from "vitest";
import { listTables, quoted } from "@/db/catalogue";
import { queryRows } from "@/db/connection";
import { migrationsFolder } from "@/db/migrations-folder";
import { backUpIfDue } from "@/lib/platform/backups/daily";
import { createCall } from "@/lib/service/calls/create-call";
import { uploadFile } from "@/lib/service/media/uploads";
import { testDb } from "./database";
import { callValues } from "./records";
import { scratchFolder } from "./scratch-folder";
import { PHOTO } from "./upgrade/centre";

/** Gives each test an empty DATA_DIR, and no automatic backups. */
export function withDataFolder() {
  beforeEach(() => {
    vi.stubEnv("DATA_DIR", scratchFolder()).stubEnv("BACKUP_KEEP", "0");
    vi.stubEnv("DATABASE_URL", "").stubEnv("UPLOADTHING_TOKEN", "");
  });
  afterEach(() => void vi.unstubAllEnvs());
}

export const inDataFolder = (...names: string[]) => path.join(process.env.DATA_DIR, ...names);

export async function callWithPhoto(admin, values = {}, bytes = PHOTO) {
  const { id } = await uploadFile(admin, {
    purpose: "call",
    name: "a.jpg",
    content: new Blob([bytes]).stream(),
  });
  const call = await createCall(admin, { values: await callValues(values), media: { add: [id] } });
  return { id: call.id, photo: id };
}

export async function at(time: string, work = backUpIfDue) {
  vi.setSystemTime(time);
  return work().finally(vi.useRealTimers);
}

/** Every row of every table, computed columns included. */
export async function allRows() {
  const db = await testDb();
  const rows = {};
  for (const { name } of await listTables(db)) {
    rows[name] = await queryRows(db, sql.raw(`select to_jsonb(t)::text from ${quoted(name)} t order by 1`));
  }
  return rows;
}

/** Turns this Callbook into a later version that has one more migration. */
export function addMigration(statement: string) {
  const root = scratchFolder();
  const folder = path.join(root, "db/migrations");
  fs.cpSync(migrationsFolder(), folder, { recursive: true });
  const journalFile = path.join(folder, "meta/_journal.json");
  const journal = JSON.parse(fs.readFileSync(journalFile, "utf8"));
  const last = journal.entries.at(-1);
  const tag = `later_${last.idx + 1}`;
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag });
  fs.writeFileSync(journalFile, JSON.stringify(journal));
  fs.writeFileSync(path.join(folder, `${tag}.sql`), statement);
  vi.stubEnv("CALLBOOK_ROOT", root);
}
