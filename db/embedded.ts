import fs from "node:fs";
import path from "node:path";
import type { PGlite, PGliteOptions } from "@electric-sql/pglite";
import type { Connection } from "./connection";
import { tryLock } from "./folder-lock.mjs";
import { durableOptions, syncPath, syncTree } from "./fsync";
import { migrateTo, newestLevel } from "./migration-level";
import { type EmbeddedClient, startRecovering } from "./recovery";
import { renameWhenFree } from "./rename";

// PGlite finds its WebAssembly beside its own files, so it must stay out of the bundle.
export async function startPglite(options: PGliteOptions): Promise<PGlite> {
  const { PGlite } = await import(/* turbopackIgnore: true */ "@electric-sql/pglite");
  const { pg_trgm } = await import(/* turbopackIgnore: true */ "@electric-sql/pglite/contrib/pg_trgm");
  return PGlite.create({ ...options, extensions: { ...options.extensions, pg_trgm } });
}

export async function connectToPglite(client: EmbeddedClient): Promise<Connection> {
  const { drizzle } = await import(/* turbopackIgnore: true */ "drizzle-orm/pglite");
  const db = drizzle({ client: client as PGlite, casing: "snake_case" });
  return {
    kind: "embedded",
    db,
    migrate: () => db.transaction((tx) => migrateTo(tx, newestLevel())),
    close: () => client.close(),
  };
}

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`${folder} is in use by another Callbook. Stop that one, or give this one its own DATA_DIR.`);
  }
}

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  await (await startPglite({ dataDir: draft })).close();
  syncTree(draft);
  await renameWhenFree(draft, folder);
  syncPath(path.dirname(folder));
}

/** Holds a lock until it is closed: two processes on one folder would lose each other's rows. */
export async function openEmbedded(folder: string): Promise<Connection> {
  const release = await tryLock(`${folder}.lock`);
  if (!release) throw new FolderInUse(path.dirname(folder));
  try {
    if (!fs.existsSync(/* turbopackIgnore: true */ folder)) await create(folder);
    const { PGlite } = await import(/* turbopackIgnore: true */ "@electric-sql/pglite");
    const { startParams, extensions } = durableOptions(PGlite.defaultStartParams);
    const client = await startRecovering(folder, (options) =>
      startPglite({
        ...options,
        dataDir: folder,
        startParams,
        extensions: { ...extensions, ...options.extensions },
      }),
    );
    return { ...(await connectToPglite(client)), close: () => client.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
