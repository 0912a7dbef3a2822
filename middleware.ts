import { type NextRequest, NextResponse } from "next/server";
import { pagePolicy } from "@/lib/web/content-security-policy";
import { OPENED_HEADER, withNext } from "@/lib/web/return-path";
import { cookieName, NOT_LOGGED_IN_PATH } from "@/lib/web/session-cookie";

const STAFF_PAGE = /^\/(admin|teamleader)(\/|$)/;
/** An uploaded file has a stricter policy of its own. */
const FILE = /^\/(media|banners)\//;

/** Next answers a path that it cannot decode with a 500. */
function isReadable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/** Gives each page its script nonce. The redirect is only a short cut: pages and operations do the real check. */
export function middleware({ method, nextUrl, url, cookies, headers }: NextRequest): NextResponse {
  if (!isReadable(nextUrl.pathname)) {
    return NextResponse.json({ error: "The address has a broken % escape" }, { status: 400 });
  }
  const opened = nextUrl.pathname + nextUrl.search;
  if (method === "GET" && STAFF_PAGE.test(nextUrl.pathname) && !cookies.has(cookieName(headers, "session"))) {
    return NextResponse.redirect(new URL(withNext(NOT_LOGGED_IN_PATH, opened), url));
  }
  if (FILE.test(nextUrl.pathname)) return NextResponse.next();
  const policy = pagePolicy(nextUrl.pathname);
  const forwarded = new Headers(headers);
  forwarded.set("content-security-policy", policy);
  forwarded.set(OPENED_HEADER, opened);
  return NextResponse.next({
    request: { headers: forwarded },
    headers: { "content-security-policy": policy },
  });
}

// Pages only: a request body that passes through middleware is cut off at 10 MiB.
export const config = {
  // Entering the edge runtime's sandbox would add milliseconds to every page.
  runtime: "nodejs",
  matcher: [
    // No route that takes a large body has an escape in its path.
    "/(.*%.*)",
    {
      source:
        "/((?!(?:api|media|banners|screen|engineer/(?:save|events)|_next|icons|(?:sw|send-queue)\\.js)(?:/|$)).*)",
      missing: [{ type: "header", key: "next-action" }],
    },
  ],
};
