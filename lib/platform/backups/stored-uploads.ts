import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { Refusal } from "@/lib/platform/access/refusal";
import {
  draftTarget,
  fileRefusal,
  inOneChunk,
  makeFolder,
  namesIn,
  saveFile,
} from "@/lib/platform/files/local-files";
import { uploadPath } from "@/lib/platform/uploaded-files/disk";
import type { StoredUpload } from "./format";

// The daily backups in a folder share one copy of each upload, named by its SHA-256, under `uploads` beside them.

const DAY_MS = 24 * 60 * 60_000;
const STORED_NAME = /^[0-9a-f]{64}(?=$|\.)/;

const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

function storeOf(folder: string): string {
  return path.join(/* turbopackIgnore: true */ folder, "uploads");
}

/** Spread over subfolders, since a folder on a FAT drive takes only about 10,000 such names. */
function storedPath(folder: string, sha256: string): string {
  return path.join(/* turbopackIgnore: true */ storeOf(folder), sha256.slice(0, 2), sha256);
}

export function readIfPresent(file: string): Promise<Buffer | undefined> {
  return fs.readFile(/* turbopackIgnore: true */ file).catch((error) => {
    if (error.code === "ENOENT") return undefined;
    throw fileRefusal("read", file, error);
  });
}

async function readIfSound(file: string, sha256: string): Promise<Buffer | undefined> {
  const bytes = await readIfPresent(file).catch(() => undefined);
  return bytes && hashOf(bytes) === sha256 ? bytes : undefined;
}

export function readStored(folder: string, { sha256 }: StoredUpload): Promise<Buffer | undefined> {
  return readIfSound(storedPath(folder, sha256), sha256);
}

/** Where the stored copy is missing or damaged, the upload itself may still be there. */
export async function recoverStored(folder: string, upload: StoredUpload): Promise<Buffer | undefined> {
  return (await readStored(folder, upload)) ?? readIfSound(uploadPath(upload.id), upload.sha256);
}

/** Reading every copy every day would be too much for a network drive, so each has its turn every 16 days. */
export async function isStored(folder: string, { size, sha256 }: StoredUpload): Promise<boolean> {
  const file = storedPath(folder, sha256);
  const hasItsTurn = Number.parseInt(sha256.charAt(0), 16) === Math.floor(Date.now() / DAY_MS) % 16;
  if (hasItsTurn) return Boolean(await readIfSound(file, sha256));
  return (await fs.stat(/* turbopackIgnore: true */ file).catch(() => undefined))?.size === size;
}

export async function storeUpload(folder: string, id: string, bytes: Buffer): Promise<StoredUpload> {
  const sha256 = hashOf(bytes);
  const file = storedPath(folder, sha256);
  if (!(await readIfSound(file, sha256))) {
    await makeFolder(storeOf(folder));
    await makeFolder(path.dirname(file));
    await saveFile(file, inOneChunk(bytes), async (draft) => {
      if (!(await readIfSound(draft, sha256)))
        throw new Refusal("unavailable", `${file} did not read back as it was written.`);
    });
  }
  return { id, size: bytes.length, sha256 };
}

/** Also removes the drafts that a crash left, so the caller must be the only one writing there. */
export async function removeStoredExcept(folder: string, needed: Set<string>): Promise<void> {
  for (const group of (await namesIn(storeOf(folder))).filter((name) => /^[0-9a-f]{2}$/.test(name))) {
    const subfolder = path.join(/* turbopackIgnore: true */ storeOf(folder), group);
    for (const name of await namesIn(subfolder)) {
      const sha256 = STORED_NAME.exec(name)?.[0];
      if (sha256 && (draftTarget(name) || !needed.has(sha256)))
        await fs.rm(path.join(/* turbopackIgnore: true */ subfolder, name), { force: true });
    }
  }
}
