import { drizzle } from "drizzle-orm/postgres-js";
import type { Connection } from "./connection";
import { type Lane, type LaneLimits, SERVER_LANES } from "./lanes";
import { migrateTo, newestLevel, takeTurnToMigrate } from "./migration-level";
import { openPool } from "./pool";

const OLDEST_VERSION = 15;

export function connectToPostgres(url: string, limits: Record<Lane, LaneLimits> = SERVER_LANES): Connection {
  const open = (lane: Lane) => drizzle(openPool(url, limits[lane]), { casing: "snake_case" });
  const lanes = { read: open("read"), write: open("write"), long: open("long"), health: open("health") };

  // All on one connection: behind a pooler, those waiting their turn may hold every other.
  async function migrateAlone(): Promise<void> {
    await lanes.long.transaction(async (tx) => {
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
    db: lanes.write,
    lanes,
    migrate: migrateAlone,
    async close(): Promise<void> {
      await Promise.all(Object.values(lanes).map(({ $client }) => $client.end({ timeout: 5 })));
    },
  };
}
