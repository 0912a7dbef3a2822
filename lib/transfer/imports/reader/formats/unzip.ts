// This entry point brings no workers or WebAssembly, and inflates with the runtime's own DecompressionStream.
import {
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Refusal } from "@/lib/platform/access/refusal";
import { MAX_UNPACKED_BYTES, unpacksTooLarge } from "../limits";

export type Parts = Record<string, Uint8Array>;

const MAX_ENTRIES = 10_000;
const READABLE = /\.(xml|rels|bin)$/i;
/** These say nothing of the cells' values, and a fault in one would stop SheetJS. */
const NEEDLESS =
  /(^|[/\\])(docProps|theme|embeddings|printerSettings|pivotCache|externalLinks|worksheets[/\\]_rels)[/\\]|vbaProject/i;

async function neededEntries(bytes: Uint8Array): Promise<FileEntry[]> {
  // Portals write careless headers and names, and no name is used as a path.
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { strictness: "tolerant", useWebWorkers: false });
  const entries: FileEntry[] = [];
  let count = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES) throw new RangeError("Too many parts");
    if (!entry.directory && READABLE.test(entry.filename) && !NEEDLESS.test(entry.filename))
      entries.push(entry);
  }
  return entries;
}

/** zip.js stops as soon as a part outgrows its stated size. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  // One damaged byte in an .xlsb part can be the length of a text, which SheetJS would fill the memory to build.
  const checkSignature = /\.bin$/i.test(entry.filename);
  return entry.getData(new Uint8ArrayWriter(), { checkSignature }).catch((error) => {
    if (error.message !== ERR_INVALID_UNCOMPRESSED_SIZE) throw error;
    throw new Refusal(
      "invalid",
      "The workbook is damaged: it does not unpack to the size it says. Open it and save it again.",
    );
  });
}

/** The parts that hold a workbook's cells, by name, unpacked within the limit whatever sizes the file claims. */
export async function unzipParts(bytes: Uint8Array): Promise<Parts> {
  const entries = await neededEntries(bytes);
  const total = entries.reduce(
    (sum, entry) => sum + Math.max(entry.uncompressedSize, entry.compressedSize),
    0,
  );
  if (total > MAX_UNPACKED_BYTES) throw unpacksTooLarge();
  const parts: Parts = {};
  for (const entry of entries) parts[entry.filename] = await unpack(entry);
  return parts;
}
