import fs from "node:fs";
import path from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { type Engine, type EngineCrash, type StartPglite, startEngine } from "./engine";
import { removeTemporaryFiles } from "./temporary-files";

/** All that Drizzle and the rest of `db/` ask of PGlite. */
export type EmbeddedClient = Pick<PGlite, "query" | "transaction" | "close">;

/** A start holds up the server's thread, so failed ones are spaced out. */
const PAUSE_MS = 2000;
const LOG_FILE_BYTES = 16 * 1024 * 1024;

function hasRoomForLog(folder: string): boolean {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize >= LOG_FILE_BYTES;
}

/**
 * Does for the embedded database what a PostgreSQL server does for itself: after a crash, the next statement starts
 * it again, and it replays its log. No statement is ever repeated.
 */
export async function startRecovering(folder: string, start: StartPglite): Promise<EmbeddedClient> {
  function startAfresh(): Promise<Engine> {
    // PostgreSQL will not start while a crash has left this half written. The caller's lock does its job.
    fs.rmSync(path.join(folder, "postmaster.pid"), { force: true });
    removeTemporaryFiles(folder);
    return startEngine(start);
  }

  let engine = await startAfresh();
  let restart: Promise<void> | undefined;
  let closed = false;

  async function replaceEngine(crash: EngineCrash): Promise<void> {
    if (closed || (crash.code === "53100" && !hasRoomForLog(folder))) throw crash;
    engine = await startAfresh();
  }

  function allowRestart(): void {
    restart = undefined;
  }

  async function running(): Promise<PGlite> {
    const crash = engine.crash();
    if (crash && !restart) {
      restart = replaceEngine(crash);
      restart.then(allowRestart, () => setTimeout(allowRestart, PAUSE_MS).unref());
    }
    await restart;
    return engine.client;
  }

  return {
    query: async (...args) => (await running()).query(...args),
    transaction: async (work) => (await running()).transaction(work),
    async close(): Promise<void> {
      closed = true;
      await restart?.catch(() => undefined);
      if (!engine.crash()) await engine.client.close();
    },
  };
}
