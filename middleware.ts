import { type NextRequest, NextResponse } from "next/server";
import { cookieName, NOT_LOGGED_IN_PATH } from "@/lib/web/session-cookie";

/** A short cut for visitors without a session. Pages and operations do the real check. */
export function middleware(request: NextRequest): NextResponse {
  // A save must get its refusal as data, so that the form keeps what was typed.
  if (request.method !== "GET" || request.cookies.has(cookieName(request.headers, "session"))) {
    return NextResponse.next();
  }
  return NextResponse.redirect(new URL(NOT_LOGGED_IN_PATH, request.url));
}

// Never /api: a request body that passes through middleware is cut off at 10 MiB.
// Nor a prefetch: the browser would remember its redirect even after signing in again.
export const config = {
  matcher: [
    { source: "/(admin|teamleader)/:path*", missing: [{ type: "header", key: "next-router-prefetch" }] },
  ],
};
