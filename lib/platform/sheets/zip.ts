import { constants, crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

export type ZipEntry = { name: string; text: Iterable<string> | AsyncIterable<string> };

const DEFLATE = 8;
/** fflate sets this bit before the data but not in the directory, and a strict reader refuses the difference. */
const SIZES_FOLLOW = 4 as ZipInputFile["flag"];
const MOST_BYTES_A_CHARACTER = 3;

/** Sums and compresses with Node's zlib, which is several times as fast as fflate's own JavaScript. */
function append(file: ZipInputFile, bytes: Uint8Array): void {
  file.size += bytes.length;
  file.crc = crc32(bytes, file.crc);
  // Blocks that end in a sync flush can be joined into one deflate stream.
  file.ondata?.(null, deflateRawSync(bytes, { level: 1, finishFlush: constants.Z_SYNC_FLUSH }), false);
}

/** The bytes of a zip file. The next piece of text is asked for only when the last one has been taken. */
export async function* zipChunks(entries: ZipEntry[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  // Pieces are compressed at once, so they share one buffer and leave no garbage to swell the process.
  let buffer = Buffer.alloc(0);
  for (const { name, text } of entries) {
    const file: ZipInputFile = { filename: name, compression: DEFLATE, flag: SIZES_FOLLOW, size: 0, crc: 0 };
    zip.add(file);
    for await (const piece of text) {
      if (buffer.length < piece.length * MOST_BYTES_A_CHARACTER) {
        buffer = Buffer.alloc(piece.length * MOST_BYTES_A_CHARACTER * 2);
      }
      append(file, buffer.subarray(0, buffer.write(piece)));
      yield Buffer.concat(ready.splice(0));
    }
    file.ondata?.(null, deflateRawSync(""), true);
  }
  zip.end();
  yield Buffer.concat(ready);
}
