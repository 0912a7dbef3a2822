import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import { PassThrough, pipeline, type Readable, type Writable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import tar from "tar-stream";

const STALL_MS = 5 * 60_000;
const CHUNK_BYTES = 256 * 1024;
const GZIP_START = Buffer.from([0x1f, 0x8b]);

export type AddEntry = (name: string, bytes: Buffer) => Promise<void>;
export type Entry = { name: string; isFile: boolean; size: number; read: () => Promise<Buffer<ArrayBuffer>> };

export class Checksum {
  private readonly hash = createHash("sha256");

  add(name: string, bytes: Buffer): void {
    this.hash.update(`${name}\n${bytes.length}\n`).update(bytes);
  }

  finish(): string {
    return this.hash.digest("hex");
  }
}

/** Lets `work` add entries without waiting for the reader. */
export type RunAhead = <Result>(work: () => Promise<Result>) => Promise<Result>;

// Next loads this module once per bundle.
const shared = globalThis as { callbookBacklogs?: Set<{ bytes: number }> };
shared.callbookBacklogs ??= new Set();
const backlogs = shared.callbookBacklogs;

/** The memory taken by all the archives that have run ahead of their readers. */
export function unreadBytes(): number {
  return [...backlogs].reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * The bytes of a gzipped tar, then what `fill` returned. `fill` is held back to the reader's pace, and its `add`
 * throws once the reader has left or stalled.
 */
export async function* packArchive<Result>(
  fill: (add: AddEntry, runAhead: RunAhead) => Promise<Result>,
): AsyncGenerator<Uint8Array, Result> {
  const pack = tar.pack();
  const gzip = createGzip({ chunkSize: CHUNK_BYTES });
  const unread = new PassThrough({ objectMode: true, highWaterMark: Number.MAX_SAFE_INTEGER });
  const backlog = { bytes: 0 };
  let isAhead = false;
  let wake = (): void => {};
  // A failure reaches the loop below through `unread`, and `fill` through `pack`.
  pipeline(pack as unknown as Readable, gzip, unread, () => wake());
  gzip.on("data", (chunk: Buffer) => {
    backlog.bytes += chunk.length;
  });

  const add: AddEntry = async (name, bytes) => {
    while (!isAhead && backlog.bytes > CHUNK_BYTES && !unread.destroyed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    if (unread.destroyed) throw new Error("The reader has left");
    await new Promise<void>((resolve, reject) => {
      pack
        .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
        .on("error", reject);
    });
  };
  const runAhead: RunAhead = (work) => {
    isAhead = true;
    return work().finally(() => {
      isAhead = false;
    });
  };
  const filling = fill(add, runAhead);
  const settled = filling.then(
    () => pack.finalize(),
    (error) => unread.destroy(error),
  );
  let stall: NodeJS.Timeout | undefined;
  backlogs.add(backlog);
  unread.on("close", () => backlogs.delete(backlog));
  try {
    for await (const chunk of unread as AsyncIterable<Buffer>) {
      backlog.bytes -= chunk.length;
      wake();
      stall = setTimeout(() => unread.destroy(new Error("The reader stalled")), STALL_MS).unref();
      yield chunk;
      clearTimeout(stall);
    }
    return await filling;
  } finally {
    clearTimeout(stall);
    unread.destroy();
    await settled;
  }
}

/** Also reads a plain tar, since Safari unzips what it downloads. Each entry must be read before the next. */
export async function* unpackArchive(file: string): AsyncGenerator<Entry> {
  const handle = await fs.open(/* turbopackIgnore: true */ file);
  const extract = tar.extract();
  try {
    const { buffer: start } = await handle.read(Buffer.alloc(GZIP_START.length), { position: 0 });
    const unzip = start.equals(GZIP_START) ? createGunzip({ chunkSize: CHUNK_BYTES }) : new PassThrough();
    const source = handle.createReadStream({ start: 0, autoClose: false, highWaterMark: CHUNK_BYTES });
    pipeline(source, unzip, extract as unknown as Writable, () => {});
    for await (const entry of extract) {
      const { name, type, size = 0 } = entry.header;
      async function read(): Promise<Buffer<ArrayBuffer>> {
        const chunks: Uint8Array[] = [];
        for await (const chunk of entry) chunks.push(chunk as Uint8Array);
        return Buffer.concat(chunks);
      }
      yield { name, isFile: type === "file", size, read };
    }
  } finally {
    extract.destroy();
    await handle.close();
  }
}
