// This entry point brings no workers or WebAssembly, and inflates with the runtime's own DecompressionStream.
import {
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Refusal } from "@/lib/platform/access/refusal";
import { MAX_UNPACKED_BYTES } from "./limits";

const MAX_ENTRIES = 10_000;

async function xmlEntries(bytes: Uint8Array): Promise<FileEntry[]> {
  // Portals write careless headers and names, and no name is used as a path.
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { strictness: "tolerant", useWebWorkers: false });
  const entries: FileEntry[] = [];
  let count = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > MAX_ENTRIES) throw new RangeError("Too many parts");
    if (!entry.directory && /\.(xml|rels)$/i.test(entry.filename)) entries.push(entry);
  }
  return entries;
}

/** zip.js stops as soon as a part outgrows its stated size. */
function unpack(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter()).catch((error) => {
    if (error.message !== ERR_INVALID_UNCOMPRESSED_SIZE) throw error;
    throw new Refusal(
      "invalid",
      "The workbook is damaged: it does not unpack to the size it says. Open it and save it again.",
    );
  });
}

/** The XML parts of a workbook, by name, unpacked within the limit whatever sizes the file claims. */
export async function unzipXml(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const entries = await xmlEntries(bytes);
  const total = entries.reduce(
    (sum, entry) => sum + Math.max(entry.uncompressedSize, entry.compressedSize),
    0,
  );
  if (total > MAX_UNPACKED_BYTES) {
    throw new Refusal("tooLarge", "The workbook unpacks to more than 400 MB. Save it as CSV, or split it.");
  }
  const parts: Record<string, Uint8Array> = {};
  for (const entry of entries) parts[entry.filename] = await unpack(entry);
  return parts;
}
