import { randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { cannotSyncFolders } from "@/db/fsync";
import { renameWhenFree } from "@/db/rename";
import { Refusal } from "@/lib/platform/access/refusal";

/** Exports, backups and uploads. Other programs leave drafts too. */
const OWN_FILE = /(\.xlsx|\.gz|\.tgz|^[0-9a-f-]{36})$/i;
const ABANDONED_AFTER_MS = 3_600_000;

const FAULTS: Record<string, string> = {
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EROFS: "the disk is read-only",
  EBUSY: "another program has it open",
  EPERM: "another program has it open, or Callbook is not allowed to use it",
  EFBIG: "it is too large for that drive",
};

/** Says why a file that the user named could not be used. */
export function fileRefusal(verb: "read" | "write", file: string, error: unknown): Refusal {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const faults: Record<string, string> = {
    ...FAULTS,
    ENOENT: `there is no such ${verb === "read" ? "file" : "folder"}`,
    EACCES: `Callbook is not allowed to ${verb} it`,
  };
  return new Refusal("invalid", `Cannot ${verb} ${file}: ${faults[code] ?? message}.`);
}

/** Off the server's thread, which a slow drive would otherwise hold up. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await fs.open(/* turbopackIgnore: true */ folder);
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!cannotSyncFolders(error)) throw error;
  }
}

export function* inOneChunk(bytes: Uint8Array): Generator<Uint8Array, void> {
  yield bytes;
}

export async function* chunksOf(file: string): AsyncGenerator<Uint8Array, void> {
  const handle = await fs.open(/* turbopackIgnore: true */ file).catch((error) => {
    throw fileRefusal("read", file, error);
  });
  yield* handle.createReadStream({ highWaterMark: 1024 * 1024 });
}

/** None if there is no such folder. */
export function namesIn(folder: string): Promise<string[]> {
  return fs.readdir(/* turbopackIgnore: true */ folder).catch((error) => {
    if (error.code === "ENOENT") return [];
    throw fileRefusal("read", folder, error);
  });
}

/** The name that a draft of `saveFile` was to take. Undefined for any other file. */
export function draftTarget(name: string): string | undefined {
  return /^(.+)\.[0-9a-f]{8}\.partial$/i.exec(name)?.[1];
}

/** Clears what a killed export, backup or restore left. A draft written to lately may be another command's. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  // Tidying is no reason to refuse the work that follows it.
  const names = await namesIn(folder).catch(() => []);
  for (const name of names.filter((each) => OWN_FILE.test(draftTarget(each) ?? ""))) {
    const draft = path.join(/* turbopackIgnore: true */ folder, name);
    await fs
      .stat(/* turbopackIgnore: true */ draft)
      .then(({ mtimeMs }) => (Date.now() - mtimeMs > ABANDONED_AFTER_MS ? fs.rm(draft) : undefined))
      .catch(() => {});
  }
}

/** Never makes its parent, which may be on a drive that has just been unplugged. */
export async function makeFolder(folder: string): Promise<void> {
  await fs.mkdir(folder, { mode: 0o700 }).catch((error) => {
    if (error.code !== "EEXIST") throw fileRefusal("write", folder, error);
  });
}

/**
 * Saves the chunks where only their owner can read them, and returns what the generator returned.
 * The file takes its name once it is whole, is on the disk and has passed `check`.
 */
export async function saveFile<Result>(
  file: string,
  chunks: AsyncGenerator<Uint8Array, Result> | Generator<Uint8Array, Result>,
  check?: (draft: string) => Promise<void>,
): Promise<Result> {
  function unwritable(error: unknown): never {
    throw fileRefusal("write", file, error);
  }
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const handle = await fs.open(/* turbopackIgnore: true */ draft, "wx", 0o600).catch(unwritable);
  try {
    let next = await chunks.next();
    for (; !next.done; next = await chunks.next()) await handle.appendFile(next.value).catch(unwritable);
    await handle.sync().catch(unwritable);
    await handle.close();
    await check?.(draft);
    await renameWhenFree(draft, file).catch(unwritable);
    await syncFolder(path.dirname(file)).catch(unwritable);
    return next.value;
  } finally {
    // First, since it may hold the database, and a drive that has failed may fail the rest too.
    await chunks.return(undefined as never);
    await handle.close().catch(unwritable);
    await fs.rm(draft, { force: true }).catch(unwritable);
  }
}
