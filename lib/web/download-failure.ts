import { describeFailure } from "@/lib/platform/access/problem";
import { problemResponse } from "@/lib/rest/errors";
import { NOT_LOGGED_IN_PATH } from "./session-cookie";

/**
 * A script gets JSON. A person who followed a link goes to sign in, or back to `screen`, which is told only the kind
 * of failure: words in an address could be anyone's. With no screen, the message is shown by itself.
 */
export function downloadFailure(request: Request, error: unknown, screen?: string): Response {
  const { kind, message } = describeFailure(error);
  const refusal = problemResponse({ kind, message });
  // Over plain HTTP a browser sends no Sec-Fetch-Mode.
  if (!request.headers.get("accept")?.includes("text/html")) return refusal;
  const location = kind === "unauthenticated" ? NOT_LOGGED_IN_PATH : screen && `${screen}?failed=${kind}`;
  return location
    ? new Response(null, { status: 303, headers: { location, "cache-control": "no-store" } })
    : new Response(message, { status: refusal.status });
}
