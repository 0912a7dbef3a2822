import { z } from "zod";
import type { TableShape } from "@/db/catalogue";
import { newestLevel } from "@/db/migration-level";
import { isRefusal, Refusal } from "@/lib/access/refusal";
import { fileRefusal } from "@/lib/storage/files";
import { Checksum, type Entry, unpackArchive } from "./archive";
import {
  FORMAT,
  MANIFEST,
  type Manifest,
  manifestSchema,
  PIECE_NAME,
  SUMMARY,
  type Summary,
  summarySchema,
  UPLOAD_NAME,
} from "./format";

const LARGEST_ENTRY = 512 * 1024 * 1024;

export type Backup = { manifest: Manifest; summary: Summary };

type Part =
  | { kind: "piece"; table: TableShape; bytes: Buffer<ArrayBuffer> }
  | { kind: "upload"; id: string; bytes: Buffer };

const notABackup = (file: string): Refusal => new Refusal("invalid", `${file} is not a Callbook backup.`);

export const damaged = (file: string, how: string): Refusal =>
  new Refusal("invalid", `${file} is damaged: ${how}.`);

function readManifest(file: string, bytes: Buffer): Manifest {
  const json = JSON.parse(bytes.toString());
  // Asked first, since a later format may differ in everything else.
  const { format, level = 0 } = z.object({ format: z.int(), level: z.int().optional() }).parse(json);
  if (format > FORMAT || level > newestLevel()) {
    throw new Refusal("invalid", `${file} was made by a newer version of Callbook. Upgrade this one first.`);
  }
  return manifestSchema.parse(json);
}

function partOf(name: string, bytes: Buffer<ArrayBuffer>, manifest: Manifest): Part | undefined {
  const id = UPLOAD_NAME.exec(name)?.[1];
  if (id) return { kind: "upload", id, bytes };
  const tableName = PIECE_NAME.exec(name)?.[1];
  const table = manifest.tables.find((each) => encodeURIComponent(each.name) === tableName);
  return table && { kind: "piece", table, bytes };
}

function unexpected(file: string, { name }: Entry): Refusal {
  return damaged(file, `it holds ${JSON.stringify(name.slice(0, 100))}, which has no place in a backup`);
}

async function* parts(file: string): AsyncGenerator<Part, Backup> {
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

/** Reads the whole file, and throws unless it is a sound backup. No part is proved sound until this returns. */
export async function readBackup(file: string, take?: (part: Part) => Promise<void>): Promise<Backup> {
  const reader = parts(file);
  try {
    for (;;) {
      const next = await reader.next();
      if (next.done) return next.value;
      await take?.(next.value);
    }
  } finally {
    await reader.return(undefined as never);
  }
}
