import { connection, replaceConnection } from "@/db/client";
import { FolderInUse } from "@/db/embedded";
import { settings } from "@/lib/settings/settings";

export function isFolderInUse(error: unknown): boolean {
  return error instanceof FolderInUse;
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return JSON.stringify(error);
  return error.cause ? rootCause(error.cause) : error.message;
}

export async function closeDatabase(): Promise<void> {
  await (await connection().catch(() => undefined))?.close();
  replaceConnection(undefined);
}

/** Connects and applies any new migrations. A failure names the setting to look at. */
export async function openDatabase(): Promise<void> {
  try {
    await (await connection()).migrate();
  } catch (error) {
    await closeDatabase();
    if (isFolderInUse(error)) throw error;
    const { DATABASE_URL, DATA_DIR } = settings();
    const place = DATABASE_URL ? "at DATABASE_URL" : `in DATA_DIR (${DATA_DIR})`;
    throw new Error(`Cannot open the database ${place}: ${rootCause(error)}`);
  }
}
