import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Connection } from "./connection";
import { migrateTo, newestLevel, takeTurnToMigrate } from "./migration-level";

const OLDEST_VERSION = 15;

export function connectToPostgres(url: string): Connection {
  const client = postgres(url, {
    // Prepared statements break behind a transaction pooler.
    prepare: false,
    connect_timeout: 10,
    // The default grows to 20 seconds, during which a database that is back would still be reported as down.
    backoff: () => 0.5,
    onnotice: () => {},
  });
  const db = drizzle(client, { casing: "snake_case" });

  // All on one connection: behind a pooler, those waiting their turn may hold every other.
  async function migrateAlone(): Promise<void> {
    await db.transaction(async (tx) => {
      const [server] = await tx.execute<{ major: number }>(
        "select current_setting('server_version_num')::int / 10000 as major",
      );
      if (server && server.major < OLDEST_VERSION) {
        throw new Error(`It is PostgreSQL ${server.major}, and Callbook needs ${OLDEST_VERSION} or later`);
      }
      await takeTurnToMigrate(tx);
      await migrateTo(tx, newestLevel());
    });
  }

  return {
    kind: "postgres",
    db,
    migrate: migrateAlone,
    close: () => client.end({ timeout: 5 }),
  };
}
