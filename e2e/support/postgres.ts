import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { startCluster } from "@/scripts/postgres-cluster";

/** A new PostgreSQL server for one test file. Its `postgres` database is empty. */
export async function scratchPostgres() {
  const folder = path.join(os.tmpdir(), `callbook-postgres-${randomUUID().slice(0, 8)}`);
  const cluster = await startCluster(folder);
  function dispose() {
    if (fs.existsSync(path.join(folder, "data/postmaster.pid"))) cluster.stop("immediate");
    fs.rmSync(folder, { recursive: true, force: true });
  }
  return { ...cluster, dispose };
}

export type ScratchPostgres = Awaited<ReturnType<typeof scratchPostgres>>;
