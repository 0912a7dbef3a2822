import parseRange from "range-parser";
import type { ReadableFile } from "@/lib/service/calls/find-file";
import { markStreamed } from "./stream";

function disposition(name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `inline; filename*=UTF-8''${encoded}`;
}

/** Whether the browser says that it has these bytes already. */
export function isHeld({ id }: { id: string }, request: Request): boolean {
  return request.headers.get("if-none-match") === `"${id}"`;
}

/** Answers with a whole file or one range of it, in a way that no browser will run. */
export async function fileResponse(file: ReadableFile, request: Request): Promise<Response> {
  const headers = new Headers({
    etag: `"${file.id}"`,
    "accept-ranges": "bytes",
    // A browser may keep the bytes, but must ask each time whether it may still show them.
    "cache-control": "private, no-cache",
    "content-security-policy": "default-src 'none'; media-src 'self'; style-src 'unsafe-inline'; sandbox",
    "x-content-type-options": "nosniff",
  });
  if (isHeld(file, request)) return new Response(null, { status: 304, headers });

  const asked = request.headers.get("range") ?? "";
  const ranges = asked.startsWith("bytes=") ? parseRange(file.size, asked, { combine: true }) : undefined;
  if (ranges === -1) {
    headers.set("content-range", `bytes */${file.size}`);
    return new Response(null, { status: 416, headers });
  }
  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  if (range) headers.set("content-range", `bytes ${range.start}-${range.end}/${file.size}`);
  headers.set("content-length", String(range ? range.end - range.start + 1 : file.size));
  headers.set("content-type", file.contentType);
  headers.set("content-disposition", disposition(file.name));
  const body = request.method === "HEAD" ? null : await file.read(range);
  return new Response(body, { status: range ? 206 : 200, headers: markStreamed(headers) });
}
