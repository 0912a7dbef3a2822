import fs from "node:fs";
import path from "node:path";
import type { Extension, PGliteOptions } from "@electric-sql/pglite";

type Stream = { nfd?: number; isWrite: boolean; node: unknown };
type NodeFileSystem = {
  stream_ops: { fsync?: (stream: Stream) => number };
  realPath: (node: unknown) => string;
};

const WASI_EIO = 29;

/** Windows syncs no folder, and nor do some network drives. They keep a folder's entries safe themselves. */
export function cannotSyncFolders(error: unknown): boolean {
  return ["EPERM", "EISDIR", "EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "");
}

export function syncPath(target: string): void {
  const isFolder = fs.statSync(target).isDirectory();
  let descriptor: number | undefined;
  try {
    // Windows syncs only what is open for writing.
    descriptor = fs.openSync(target, isFolder ? "r" : "r+");
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isFolder || !cannotSyncFolders(error)) throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    syncPath(path.join(folder, entry));
  }
  syncPath(folder);
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = (stream) => {
    try {
      if (stream.nfd === undefined || !stream.isWrite) syncPath(NODEFS.realPath(stream.node));
      else fs.fsyncSync(stream.nfd);
      return 0;
    } catch {
      return WASI_EIO;
    }
  };
}

// As an extension it is in place before PostgreSQL starts, so recovery after a crash is synced too.
const fsync: Extension = {
  name: "fsync",
  setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
};

/** PGlite never syncs to disk by itself, so a power cut would lose commits. This leans on its internals. */
export function durableOptions(defaultStartParams: string[]): PGliteOptions {
  return {
    startParams: [...defaultStartParams.filter((param) => param !== "-F"), "-c", "wal_sync_method=fsync"],
    extensions: { fsync },
  };
}
