import type { PGlite, PGliteOptions } from "@electric-sql/pglite";
import type { Connection } from "./connection";
import { migrationsFolder } from "./migrations-folder";

// PGlite finds its WebAssembly beside its own files, so it must stay out of the bundle.
export async function startPglite(options: PGliteOptions): Promise<PGlite> {
  const { PGlite } = await import(/* turbopackIgnore: true */ "@electric-sql/pglite");
  const { pg_trgm } = await import(/* turbopackIgnore: true */ "@electric-sql/pglite/contrib/pg_trgm");
  return PGlite.create({ ...options, extensions: { pg_trgm } });
}

export async function connectToPglite(client: PGlite): Promise<Connection> {
  const { drizzle } = await import(/* turbopackIgnore: true */ "drizzle-orm/pglite");
  const { migrate } = await import(/* turbopackIgnore: true */ "drizzle-orm/pglite/migrator");
  const db = drizzle(client, { casing: "snake_case" });
  return {
    kind: "embedded",
    db,
    migrate: () => migrate(db, { migrationsFolder: migrationsFolder() }),
    close: () => client.close(),
  };
}

export async function openEmbedded(folder: string): Promise<Connection> {
  return connectToPglite(await startPglite({ dataDir: folder }));
}
