import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Connection } from "./connection";
import { migrationsFolder } from "./migrations-folder";

const OLDEST_VERSION = 15;

export function connectToPostgres(url: string): Connection {
  // Prepared statements break behind a transaction pooler.
  const client = postgres(url, { prepare: false, connect_timeout: 10, onnotice: () => {} });
  const db = drizzle(client, { casing: "snake_case" });

  async function migrateAlone(): Promise<void> {
    await client.begin(async (guard) => {
      const [server] = await guard`select current_setting('server_version_num')::int / 10000 as major`;
      if (server?.major < OLDEST_VERSION) {
        throw new Error(`It is PostgreSQL ${server?.major}, and Callbook needs ${OLDEST_VERSION} or later`);
      }
      // Copies that start together take turns.
      await guard`select pg_advisory_xact_lock(hashtext('callbook migrations'))`;
      // On the lock's own connection: behind a pooler, those waiting their turn may hold all the others.
      const locked = Object.assign(guard, { options: client.options, begin: guard.savepoint });
      await migrate(drizzle(locked as unknown as typeof client), { migrationsFolder: migrationsFolder() });
    });
  }

  return {
    kind: "postgres",
    db,
    migrate: migrateAlone,
    close: () => client.end({ timeout: 5 }),
  };
}
