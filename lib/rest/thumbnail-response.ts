import type { ReadableFile } from "@/lib/service/calls/find-file";
import { canHaveThumbnail, makeThumbnail, THUMBNAIL_TYPE } from "@/lib/service/media/thumbnail";
import { fileResponse, isHeld } from "./file-response";

/** Answers with a small square of a picture, or with the file itself where none can be made. */
export async function thumbnailResponse(file: ReadableFile, request: Request): Promise<Response> {
  // A browser that was given the file itself is not worth another try at decoding.
  if (!canHaveThumbnail(file.contentType) || isHeld(file, request)) return fileResponse(file, request);
  const id = `${file.id}-thumbnail`;
  if (isHeld({ id }, request)) return fileResponse({ ...file, id }, request);

  const original = new Uint8Array(await new Response(await file.read()).arrayBuffer());
  const small = await makeThumbnail(original);
  const bytes = small ?? original;
  const served: ReadableFile = {
    ...file,
    ...(small && { id, name: `${file.name.replace(/\.\w+$/, "")}.webp`, contentType: THUMBNAIL_TYPE }),
    size: bytes.byteLength,
    read: async (range) => new Blob([range ? bytes.subarray(range.start, range.end + 1) : bytes]).stream(),
  };
  return fileResponse(served, request);
}
