import path from "node:path";
import { settings } from "@/lib/platform/settings/settings";
import type { Connection } from "./connection";
import { openEmbedded } from "./embedded";
import { SERVER_LANES, SERVERLESS_LANES } from "./lanes";
import { connectToPostgres } from "./postgres";

// Next loads this module once per bundle, and all the copies must share one connection.
const shared = globalThis as { callbookConnection?: Promise<Connection> | undefined };

export function embeddedFolder(): string {
  return path.join(/* turbopackIgnore: true */ settings().DATA_DIR, "database");
}

async function open(): Promise<Connection> {
  const { DATABASE_URL } = settings();
  if (!DATABASE_URL) return openEmbedded(embeddedFolder());
  // Next without the `callbook` command is a serverless host.
  const isServerless = process.env.NEXT_RUNTIME && !process.env.CALLBOOK_ROOT;
  return connectToPostgres(DATABASE_URL, isServerless ? SERVERLESS_LANES : SERVER_LANES);
}

export function connection(): Promise<Connection> {
  shared.callbookConnection ??= open();
  return shared.callbookConnection;
}

/** Unlike `connection`, this never opens one. */
export async function connectionIfOpen(): Promise<Connection | undefined> {
  return shared.callbookConnection?.catch(() => undefined);
}

export function replaceConnection(next: Connection | undefined): void {
  shared.callbookConnection = next && Promise.resolve(next);
}
