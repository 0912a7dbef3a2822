import { Inflate } from "fflate";
import { Refusal } from "@/lib/platform/access/refusal";
import { MAX_UNPACKED_BYTES } from "./limits";

type Entry = { name: string; stored: boolean; size: number; packed: Uint8Array };

const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const MAX_ENTRIES = 10_000;
/** Deflate grows at most a thousandfold, so one step unpacks to 32 MB or less. */
const STEP_BYTES = 32_768;

/** Reads the ZIP directory. An offset outside the file throws a RangeError. */
function listEntries(bytes: Uint8Array): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (u32(end) !== DIRECTORY_END) end--;
  let at = u32(end - 20) === ZIP64_LOCATOR ? u64(u64(end - 12) + 48) : u32(end + 16);

  const entries: Entry[] = [];
  while (u32(at) === DIRECTORY_ENTRY) {
    const extras = at + 46 + u16(at + 28);
    const extrasEnd = extras + u16(at + 30);
    let zip64 = extras;
    while (zip64 < extrasEnd && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2);
    let wideValues = 0;
    const widened = (value: number): number =>
      value === SEE_ZIP64 ? u64(zip64 + 4 + 8 * wideValues++) : value;
    const size = widened(u32(at + 24));
    const packedSize = widened(u32(at + 20));
    const header = widened(u32(at + 42));
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extras));
    const packed = bytes.subarray(start, start + packedSize);
    if (entries.push({ name, stored: u16(at + 10) === 0, size, packed }) > MAX_ENTRIES) {
      throw new RangeError("Too many parts");
    }
    at = extrasEnd + u16(at + 32);
  }
  return entries;
}

/** Stops at the first step that outgrows the stated size. fflate's own unzip would go on to the end. */
function unpack({ stored, size, packed }: Entry): Uint8Array {
  if (stored) return packed;
  const part = new Uint8Array(size);
  let filled = 0;
  const inflate = new Inflate((chunk) => {
    if (filled + chunk.length > size) {
      throw new Refusal("tooLarge", "The workbook unpacks to more than it says. Open it and save it again.");
    }
    part.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  if (filled < size) throw new RangeError("A part is cut short");
  return part;
}

/** The XML parts of a workbook, by name, unpacked within the limit whatever sizes the file claims. */
export function unzipXml(bytes: Uint8Array): Record<string, Uint8Array> {
  const entries = listEntries(bytes).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  const total = entries.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0);
  if (total > MAX_UNPACKED_BYTES) {
    throw new Refusal("tooLarge", "The workbook unpacks to more than 400 MB. Save it as CSV, or split it.");
  }
  return Object.fromEntries(entries.map((entry) => [entry.name, unpack(entry)]));
}
