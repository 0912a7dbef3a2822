import type { Extension, PGlite, PGliteOptions } from "@electric-sql/pglite";

type WasmCall = (...args: unknown[]) => unknown;
type Stream = { nfd?: number } | null;
type WasmModule = Record<(typeof ENTRIES)[number], WasmCall> & {
  FS: { streams: Stream[]; close: (stream: Stream) => void };
};

/** PGlite's calls into PostgreSQL for a statement, those in its error handler included. */
const ENTRIES = [
  "_PostgresMainLoopOnce",
  "_PostgresMainLongJmp",
  "_PostgresSendReadyForQueryIfNecessary",
  "_pq_buffer_remaining_data",
  "_pgl_pq_flush",
  "stackRestore",
] as const;

/** The exit status by which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

/** It carries the SQLSTATE that a PostgreSQL server would give: disk_full or crash_shutdown. */
export class EngineCrash extends Error {
  readonly code: "53100" | "57P02";

  constructor(reason: string) {
    super(reason);
    this.name = "EngineCrash";
    this.code = /No space left|quota exceeded/i.test(reason) ? "53100" : "57P02";
  }
}

/** One run of the embedded PostgreSQL. Once `crash` is set, it refuses everything and holds no file. */
export type Engine = { client: PGlite; crash: () => EngineCrash | undefined };

export type StartPglite = (options: PGliteOptions) => Promise<PGlite>;

/**
 * PostgreSQL aborts when it cannot write its log. PGlite ignores that and calls it again, which spins for ever,
 * so this stops at the first abort. It leans on PGlite's internals.
 */
export async function startEngine(start: StartPglite): Promise<Engine> {
  let wasm: WasmModule | undefined;
  let lastWords: string | undefined;
  let crash: EngineCrash | undefined;

  function stop(error: unknown): EngineCrash {
    crash ??= new EngineCrash(lastWords ?? (error instanceof Error ? error.message : "PostgreSQL stopped"));
    for (const stream of wasm?.FS.streams ?? []) if (stream?.nfd) wasm?.FS.close(stream);
    return crash;
  }

  function guarded(call: WasmCall): WasmCall {
    return (...args) => {
      if (crash) throw crash;
      try {
        return call(...args);
      } catch (error) {
        throw (error as { status?: number }).status === SQL_ERROR ? error : stop(error);
      }
    };
  }

  function onStderr(line: string): boolean {
    lastWords = /^[^[]*\[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords;
    return true;
  }

  function remember(module: unknown): void {
    wasm = module as WasmModule;
  }

  const watch: Extension = {
    name: "watch",
    setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, remember] } }),
  };
  const client = await start({ onStderr, extensions: { watch } }).catch((error) => {
    throw stop(error);
  });

  const running = client.Module as unknown as WasmModule;
  for (const name of ENTRIES) running[name] = guarded(running[name]);
  return { client, crash: () => crash };
}
