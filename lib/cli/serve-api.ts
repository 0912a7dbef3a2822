import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { constants } from "node:zlib";
import compression from "compression";
import { deliverWaiting } from "@/lib/messaging/delivery/background";
import { ENDPOINTS } from "@/lib/rest/endpoints";
import { router } from "@/lib/rest/router";
import { isHttps } from "@/lib/web/origin";
import { SAFETY_HEADERS } from "@/next.config.mjs";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: (error?: Error) => void) => void;

const PLAIN_PATH = /^\/api\/([\w.-]+)(?:\/[\w-]+)*\/?(?:\?|$)/;
const FIRST_SEGMENTS = new Set(ENDPOINTS.map(({ path }) => path.split("/")[0]));
const METHODS = new Set<string | undefined>(ENDPOINTS.map(({ method }) => method));

const route = router(ENDPOINTS);
const compress = promisify(compression({ level: constants.Z_BEST_SPEED }) as Middleware);

/** Anything unusual is left to Next, which tidies the address and hands it to the same router. */
export function isForApi({ method, url = "" }: IncomingMessage): boolean {
  return METHODS.has(method) && FIRST_SEGMENTS.has(PLAIN_PATH.exec(url)?.[1] ?? "");
}

/** Passing through Next takes longer than a short request's own work. */
export async function serveApi(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  origin: string,
): Promise<void> {
  const isRead = incoming.method === "GET";
  const request = new Request(origin + incoming.url, {
    method: incoming.method,
    headers: incoming.headers,
    ...(!isRead && { body: incoming, duplex: "half" }),
  } as RequestInit);
  const response = await route(request);

  await compress(incoming, outgoing);
  outgoing.writeHead(response.status, {
    ...SAFETY_HEADERS.always,
    ...SAFETY_HEADERS.policy,
    ...(isHttps(request.headers) && SAFETY_HEADERS.overHttps),
    ...Object.fromEntries(response.headers),
  });
  // A body reports its own failure, and the request's log line says that a client left.
  await pipeline(response.body ?? [], outgoing).catch(() => {});
  if (!isRead && response.ok && request.headers.has("authorization")) await deliverWaiting();
}
