import path from "node:path";
import { z } from "zod";
import type { TableShape } from "@/db/catalogue";
import { newestLevel } from "@/db/migration-level";
import { isRefusal, Refusal } from "@/lib/platform/access/refusal";
import { fileRefusal } from "@/lib/platform/files/local-files";
import { Checksum, type Entry, unpackArchive } from "./archive";
import {
  DAILY_FORMAT,
  MANIFEST,
  type Manifest,
  manifestSchema,
  PIECE_NAME,
  SUMMARY,
  type Summary,
  summarySchema,
  UPLOAD_NAME,
} from "./format";
import { readStored, recoverStored } from "./stored-uploads";

const LARGEST_ENTRY = 512 * 1024 * 1024;

export type Backup = {
  manifest: Manifest;
  /** Its missing uploads include the lost ones. */
  summary: Summary;
  /** Uploads that a daily backup lists, and that are not beside it or are damaged. */
  lostUploads: number;
};

type Archive = Omit<Backup, "lostUploads">;

type Part =
  | { kind: "piece"; name: string; table: TableShape; bytes: Buffer<ArrayBuffer> }
  | { kind: "upload"; name: string; id: string; bytes: Buffer };

const NOT_A_BACKUP = "is not a Callbook backup.";

const notABackup = (file: string): Refusal => new Refusal("invalid", `${file} ${NOT_A_BACKUP}`);

export const isNotABackup = (error: unknown): boolean =>
  isRefusal(error) && error.message.endsWith(NOT_A_BACKUP);

export const damaged = (file: string, how: string): Refusal =>
  new Refusal("invalid", `${file} is damaged: ${how}.`);

export const isUnusable = (error: unknown): error is Refusal =>
  isNotABackup(error) || (isRefusal(error) && error.message.includes(" is damaged: "));

function readManifest(file: string, bytes: Buffer): Manifest {
  const json = JSON.parse(bytes.toString());
  // Asked first, since a later format may differ in everything else.
  const { format, level = 0 } = z.object({ format: z.int(), level: z.int().optional() }).parse(json);
  if (format > DAILY_FORMAT || level > newestLevel()) {
    throw new Refusal("invalid", `${file} was made by a newer version of Callbook. Upgrade this one first.`);
  }
  return manifestSchema.parse(json);
}

function partOf(name: string, bytes: Buffer<ArrayBuffer>, manifest: Manifest): Part | undefined {
  const id = UPLOAD_NAME.exec(name)?.[1];
  if (id) return { kind: "upload", name, id, bytes };
  const tableName = PIECE_NAME.exec(name)?.[1];
  const table = manifest.tables.find((each) => encodeURIComponent(each.name) === tableName);
  return table && { kind: "piece", name, table, bytes };
}

function unexpected(file: string, { name }: Entry): Refusal {
  return damaged(file, `it holds ${JSON.stringify(name.slice(0, 100))}, which has no place in a backup`);
}

async function* parts(
  file: string,
): AsyncGenerator<Part | { kind: "manifest"; manifest: Manifest }, Archive> {
  const checksum = new Checksum();
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;
  let isBackup = false;
  try {
    for await (const entry of unpackArchive(file)) {
      isBackup ||= entry.name === MANIFEST;
      if (!isBackup) break;
      if (summary || !entry.isFile || entry.size > LARGEST_ENTRY) throw unexpected(file, entry);
      const bytes = await entry.read();
      if (entry.name === SUMMARY) {
        summary = summarySchema.parse(JSON.parse(bytes.toString()));
        continue;
      }
      checksum.add(entry.name, bytes);
      if (manifest) {
        const part = partOf(entry.name, bytes, manifest);
        if (!part) throw unexpected(file, entry);
        yield part;
      } else {
        manifest = readManifest(file, bytes);
        yield { kind: "manifest", manifest };
      }
    }
  } catch (error) {
    if (isRefusal(error)) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw fileRefusal("read", file, error);
    if (code === "Z_BUF_ERROR") throw damaged(file, "it is cut short");
    throw isBackup || code === "Z_DATA_ERROR" ? damaged(file, "part of it cannot be read") : notABackup(file);
  }
  if (!manifest) throw notABackup(file);
  if (!summary) throw damaged(file, "it is cut short");
  if (summary.sha256 !== checksum.finish()) throw damaged(file, "its contents do not match its checksum");
  return { manifest, summary };
}

type Take = (part: Part) => Promise<void>;

async function readArchive(file: string, take?: Take): Promise<Archive> {
  const reader = parts(file);
  try {
    for (;;) {
      const next = await reader.next();
      if (next.done) return next.value;
      if (next.value.kind !== "manifest") await take?.(next.value);
    }
  } finally {
    await reader.return(undefined as never);
  }
}

/** Reads no further than the manifest, so it proves nothing about the rest. */
export async function peekManifest(file: string): Promise<Manifest> {
  for await (const part of parts(file)) if (part.kind === "manifest") return part.manifest;
  throw notABackup(file);
}

/** Throws unless the file itself is sound. It leaves alone the uploads stored beside it. */
export async function checkArchive(file: string): Promise<Manifest> {
  return (await readArchive(file)).manifest;
}

/** Reads the file and its uploads, and throws unless it is a sound backup. No part is proved sound until this returns. */
export async function readBackup(file: string, take?: Take): Promise<Backup> {
  const { manifest, summary } = await readArchive(file, take);
  // A mere check must answer for a day when this computer's own uploads are gone.
  const read = take ? recoverStored : readStored;
  let lostUploads = 0;
  for (const upload of manifest.storedUploads ?? []) {
    const bytes = await read(path.dirname(file), upload);
    if (bytes) await take?.({ kind: "upload", name: `uploads/${upload.id}`, id: upload.id, bytes });
    else lostUploads++;
  }
  summary.uploads -= lostUploads;
  summary.missingUploads += lostUploads;
  return { manifest, summary, lostUploads };
}
