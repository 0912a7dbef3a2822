import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Connection } from "./connection";
import { migrationsFolder } from "./migrations-folder";

export function connectToPostgres(url: string): Connection {
  // Prepared statements break behind a transaction pooler.
  const client = postgres(url, { prepare: false, connect_timeout: 10, onnotice: () => {} });
  const db = drizzle(client, { casing: "snake_case" });
  return {
    kind: "postgres",
    db,
    migrate: () => migrate(db, { migrationsFolder: migrationsFolder() }),
    close: () => client.end({ timeout: 5 }),
  };
}
