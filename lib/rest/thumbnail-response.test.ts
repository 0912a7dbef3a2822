import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { thumbnailResponse } from "./thumbnail-response";

const stored = (bytes, contentType = "image/jpeg") => ({
  ...{ id: "a", name: "coil.jpg", contentType, size: bytes.length },
  read: vi.fn(async () => new Blob([bytes]).stream()),
});
const get = (file, headers = {}) => thumbnailResponse(file, new Request("http://localhost", { headers }));
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

const plain = (width, height, background) => sharp({ create: { width, height, channels: 3, background } });

/** Stored white on the left and black on the right, and marked to be turned so that the white is on top. */
const SIDEWAYS = await plain(800, 600, "white")
  .extend({ right: 800, background: "black" })
  .withExif({ IFD0: { Artist: "Ravi" } })
  .withMetadata({ orientation: 6 })
  .jpeg()
  .toBuffer();

test("a thumbnail is a small upright square with no metadata", async () => {
  const response = await get(stored(SIDEWAYS));
  expect(response.headers.get("content-type")).toBe("image/webp");
  expect(response.headers.get("cache-control")).toBe("private, no-cache");
  const image = sharp(await bytesOf(response));
  const { width, height, exif, icc } = await image.metadata();
  expect({ width, height, exif, icc }).toEqual({ width: 240, height: 240 });
  const pixels = await image.greyscale().raw().toBuffer();
  const [topRight, bottomLeft] = [pixels[239], pixels[239 * 240]];
  expect(topRight - bottomLeft).toBeGreaterThan(200);
});

test.each([
  ["a photo", SIDEWAYS, '"a-thumbnail"'],
  ["a broken photo", SIDEWAYS.subarray(0, 40), '"a"'],
])("%s that the browser holds is not read again", async (_, bytes, etag) => {
  const file = stored(bytes);
  expect((await get(file)).headers.get("etag")).toBe(etag);
  expect((await get(file, { "if-none-match": etag })).status).toBe(304);
  expect(file.read).toHaveBeenCalledTimes(1);
});

test.each([
  ["video/mp4", SIDEWAYS],
  ["image/heic", SIDEWAYS],
  ["image/jpeg", SIDEWAYS.subarray(0, 40)],
])("%s that cannot be shrunk comes as it is, and does not hold up the next", async (type, bytes) => {
  const response = await get(stored(bytes, type));
  expect(response.headers.get("content-type")).toBe(type);
  expect((await bytesOf(response)).equals(bytes)).toBe(true);
  expect((await get(stored(SIDEWAYS))).headers.get("content-type")).toBe("image/webp");
});
