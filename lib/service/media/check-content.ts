import { fileTypeFromBuffer } from "file-type";
import { Refusal } from "@/lib/platform/access/refusal";
import { acceptsType, PURPOSES, type Purpose, SIZE_LIMIT, TOO_LARGE } from "./media-file";

export function checkSize(size: number): void {
  if (size >= SIZE_LIMIT) throw new Refusal("tooLarge", TOO_LARGE);
}

/** The type that the bytes prove. Text formats such as SVG and HTML prove none, so they are refused. */
export async function checkContent(purpose: Purpose, bytes: Uint8Array): Promise<string> {
  checkSize(bytes.byteLength);
  if (bytes.byteLength === 0) throw new Refusal("invalid", "The file is empty");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!type || !acceptsType(purpose, type.mime)) throw new Refusal("invalid", PURPOSES[purpose].wrongType);
  return type.mime;
}

/** Stops at the size limit, whatever length the sender declared. */
export async function readWithinLimit(
  stream: ReadableStream<Uint8Array> | null,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal("invalid", "The upload ended before the file was complete");
    });
    if (done) break;
    size += value.byteLength;
    checkSize(size);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}
