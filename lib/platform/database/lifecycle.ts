import fs from "node:fs";
import { connection, connectionIfOpen, embeddedFolder, replaceConnection } from "@/db/client";
import type { Connection } from "@/db/connection";
import { FolderInUse } from "@/db/embedded";
import { isOfNewerEngine } from "@/db/engine-version";
import { levelOf, newestLevel } from "@/db/migration-level";
import {
  backsUpBeforeChanges,
  removeOldBackups,
  takeAutomaticBackup,
} from "@/lib/platform/backups/automatic";
import { holdsData } from "@/lib/platform/backups/holds-data";
import { settings } from "@/lib/platform/settings/settings";
import { NEWER } from "./newer-data";

const OLDER = "It belongs to an older version of Callbook. Back it up, then run `callbook migrate`.";
const EMPTY = "It holds no Callbook data.";

export type Opening = {
  /** Off, the database stays at the level that it has. */
  migrate?: boolean;
  /** Off, only a new PostgreSQL is migrated: an older server may be using it, and no backup is taken. */
  upgradePostgres?: boolean;
  /** So that a mistyped setting is not taken for a centre without calls. */
  mustHoldData?: boolean;
};

export function isFolderInUse(error: unknown): boolean {
  return error instanceof FolderInUse;
}

export function lacksEmbeddedDatabase(): boolean {
  return !settings().DATABASE_URL && !fs.existsSync(embeddedFolder());
}

export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return JSON.stringify(error);
  return error.cause ? rootCause(error.cause) : error.message;
}

export async function closeDatabase(): Promise<void> {
  await (await connectionIfOpen())?.close();
  replaceConnection(undefined);
}

async function backUpBeforeUpgrade({ db }: Connection): Promise<void> {
  if (!backsUpBeforeChanges() || !(await holdsData(db))) return;
  const file = await takeAutomaticBackup("before-upgrade").catch((error) => {
    throw new Error(`It was not upgraded, because the backup before that failed. ${rootCause(error)}`);
  });
  await removeOldBackups("before-upgrade");
  console.error(`Upgrading the database. Its backup is ${file}`);
}

async function open({
  migrate = true,
  upgradePostgres = true,
  mustHoldData = false,
}: Opening): Promise<void> {
  const { DATABASE_URL } = settings();
  if (!DATABASE_URL && isOfNewerEngine(embeddedFolder())) throw new Error(NEWER);
  if (mustHoldData && lacksEmbeddedDatabase()) throw new Error(EMPTY);
  try {
    const opened = await connection();
    const level = await levelOf(opened.db);
    const newest = newestLevel();
    if (level > newest) throw new Error(NEWER);
    if (mustHoldData && !(await holdsData(opened.db))) throw new Error(EMPTY);
    if (!migrate) return;
    if (DATABASE_URL && !upgradePostgres && level > 0 && level < newest) throw new Error(OLDER);
    if (level < newest) await backUpBeforeUpgrade(opened);
    await opened.migrate();
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}

/** Connects and applies any new migrations. A failure names the setting to look at. */
export async function openDatabase(opening: Opening = {}): Promise<void> {
  await open(opening).catch((error) => {
    if (isFolderInUse(error)) throw error;
    const { DATABASE_URL, DATA_DIR } = settings();
    const place = DATABASE_URL ? "at DATABASE_URL" : `in DATA_DIR (${DATA_DIR})`;
    throw new Error(`Cannot open the database ${place}: ${rootCause(error)}`);
  });
}
