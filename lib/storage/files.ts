import { randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { syncPath } from "@/db/fsync";
import { Refusal } from "@/lib/access/refusal";

export const DRAFT_ENDING = ".partial";

const FAULTS: Record<string, string> = {
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EROFS: "the disk is read-only",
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

/**
 * Saves the chunks where only their owner can read them, and returns what the generator returned.
 * The file takes its name once it is whole and on the disk.
 */
export async function saveFile<Result>(
  file: string,
  chunks: AsyncGenerator<Uint8Array, Result> | Generator<Uint8Array, Result>,
): Promise<Result> {
  function unwritable(error: unknown): never {
    throw fileRefusal("write", file, error);
  }
  const draft = `${file}.${randomBytes(4).toString("hex")}${DRAFT_ENDING}`;
  const handle = await fs.open(/* turbopackIgnore: true */ draft, "wx", 0o600).catch(unwritable);
  try {
    let next = await chunks.next();
    for (; !next.done; next = await chunks.next()) await handle.appendFile(next.value).catch(unwritable);
    await handle.sync().catch(unwritable);
    await handle.close();
    await fs.rename(draft, file).catch(unwritable);
    syncPath(path.dirname(file));
    return next.value;
  } finally {
    await handle.close();
    await fs.rm(draft, { force: true });
    await chunks.return(undefined as never);
  }
}
