import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";

export type ZipEntry = { name: string; text: Iterable<string> | AsyncIterable<string> };

const DEFLATE = 8;
const MOST_BYTES_A_CHARACTER = 3;

/** Compresses with Node's zlib, which is several times as fast as fflate's own JavaScript. */
class NativeDeflate extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(chunk: Uint8Array<ArrayBuffer>, final: boolean): void {
    // Blocks that end in a sync flush can be joined into one deflate stream.
    const finishFlush = final ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { level: 1, finishFlush }), final);
  }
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
    const file = new NativeDeflate(name);
    zip.add(file);
    for await (const piece of text) {
      if (buffer.length < piece.length * MOST_BYTES_A_CHARACTER) {
        buffer = Buffer.alloc(piece.length * MOST_BYTES_A_CHARACTER * 2);
      }
      file.push(buffer.subarray(0, buffer.write(piece)));
      yield Buffer.concat(ready.splice(0));
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield Buffer.concat(ready);
}
