import type Sharp from "sharp";
import { log } from "@/lib/platform/log/log";

export const THUMBNAIL_TYPE = "image/webp";

/** Twice a tile's width, for dense screens. */
const SIDE = 240;

/** A small file can unpack to gigabytes. */
const MOST_PIXELS = 70_000_000;
const MOST_SECONDS = 10;

const DECODED_TYPES = ["jpeg", "png", "apng", "webp", "gif", "avif", "tiff"].map((type) => `image/${type}`);

export function canHaveThumbnail(contentType: string): boolean {
  return DECODED_TYPES.includes(contentType);
}

let loading: Promise<typeof Sharp | null> | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();

async function loadSharp(): Promise<typeof Sharp | null> {
  try {
    // The bundler would reach it through a link in `.next`, which a packed package loses.
    const { default: sharp } = await import(/* turbopackIgnore: true */ "sharp");
    // No picture is decoded twice in a row, so its cache would only hold memory.
    sharp.cache(false);
    return sharp;
  } catch {
    log("warn", "thumbnails.unavailable", { reason: "sharp did not load, so photos are sent whole" });
    return null;
  }
}

async function shrink(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer> | null> {
  loading ??= loadSharp();
  const sharp = await loading;
  if (!sharp) return null;
  // Many cameras write files with harmless flaws, which the default would refuse.
  const small = await sharp(bytes, { failOn: "truncated", limitInputPixels: MOST_PIXELS })
    .autoOrient()
    .resize(SIDE, SIDE, { fit: "cover", withoutEnlargement: true })
    .webp({ quality: 70, effort: 2 })
    .timeout({ seconds: MOST_SECONDS })
    .toBuffer();
  return new Uint8Array(small);
}

/**
 * An upright square with no metadata, or null if the picture cannot be decoded. They are made one at a time,
 * since a grid's worth would take every thread that reads files and checks passwords.
 */
export function makeThumbnail(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer> | null> {
  const made = lastInLine.then(() => shrink(bytes)).catch(() => null);
  lastInLine = made;
  return made;
}
