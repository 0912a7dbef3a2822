import type { IncomingMessage } from "node:http";
import { FROM_ANOTHER_SITE, isFromAnotherSite } from "@/lib/web/origin";

/** The `bodySizeLimit` of next.config.mjs. */
const MOST_BYTES = 4 * 1024 * 1024;

/** Next refuses these requests too, but with a 500 that names no cause. */
export function earlyRefusal({
  method,
  headers,
}: IncomingMessage): { status: number; message: string } | null {
  if (method === "TRACE") return { status: 405, message: "No route takes TRACE" };
  if (!headers["next-action"]) return null;
  if (isFromAnotherSite(new Headers(headers as Record<string, string>))) {
    return { status: 403, message: FROM_ANOTHER_SITE };
  }
  const isTooLarge = Number(headers["content-length"]) > MOST_BYTES;
  return isTooLarge ? { status: 413, message: "The request is larger than the limit of 4 MB" } : null;
}
