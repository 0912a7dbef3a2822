import { randomUUID } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { setMaxListeners } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { captureLibraryOutput } from "@/lib/platform/log/library-output";
import { log, logState, type RequestFacts } from "@/lib/platform/log/log";

type Exchange = { request: IncomingMessage; response: ServerResponse };
type NextMeta = { match?: { definition: { pathname: string } } };

const NEXT_META = Symbol.for("NextInternalRequestMeta");
const BUILT_FILE = /^\/(_next\/static|icons)\//;

/** The pattern that Next matched, such as `/track/[token]`. The address itself may hold a key or a customer. */
function routeOf(request: IncomingMessage): string | null {
  return (request as { [NEXT_META]?: NextMeta })[NEXT_META]?.match?.definition.pathname ?? null;
}

function follow({ request, response }: Exchange): void {
  const started = performance.now();
  const isBuiltFile = BUILT_FILE.test(request.url ?? "");
  const leaving = new AbortController();
  // Each statement that a page has under way listens.
  setMaxListeners(0, leaving.signal);
  const facts: RequestFacts = { requestId: randomUUID().slice(0, 8), clientLeft: leaving.signal };
  logState.requests.enterWith(facts);
  response.once("close", () => {
    if (!response.writableEnded) leaving.abort();
    const status = response.headersSent ? response.statusCode : null;
    const failed = status !== null && status >= 500;
    if (isBuiltFile && !failed) return;
    log(failed ? "error" : "info", response.writableEnded ? "request" : "request.aborted", {
      requestId: facts.requestId,
      method: request.method,
      route: facts.route ?? routeOf(request),
      status,
      durationMs: Math.round(performance.now() - started),
      role: facts.role ?? "guest",
      actorId: facts.actorId,
    });
  });
}

/** Listens to Node rather than to one server, so that it works under `callbook start` and under Next alone. */
export function followRequests(): void {
  subscribe("http.server.request.start", (exchange) => follow(exchange as Exchange));
}

export function startServerLog(): void {
  captureLibraryOutput();
  followRequests();
}
