import { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { describeFailure } from "@/lib/platform/access/problem";
import { Refusal } from "@/lib/platform/access/refusal";
import { problemResponse } from "@/lib/rest/errors";
import { readBounded } from "@/lib/rest/request";
import { authOptions } from "./auth-options";
import { refuseOtherSites } from "./origin";

type Context = { params: Promise<{ nextauth: string[] }> };

// Of next-auth's other routes, `session` would prolong a cookie for ever and `_log` lets anyone write to the log.
const ROUTES = ["GET csrf", "GET providers", "POST callback/credentials", "POST signout"];
const MOST_BYTES = 16_000;

/** next-auth reads a body of any size, and answers a malformed body or `callbackUrl` with a 500. */
async function tidied(request: NextRequest): Promise<NextRequest> {
  const url = new URL(request.nextUrl.pathname, request.url);
  if (request.method === "GET") return new NextRequest(url);
  const form = new URLSearchParams(await (await readBounded(request, MOST_BYTES)).text());
  form.delete("callbackUrl");
  return new NextRequest(url, { method: "POST", body: form });
}

export async function answerAuth(request: NextRequest, context: Context): Promise<Response> {
  try {
    const route = `${request.method} ${(await context.params).nextauth.join("/")}`;
    if (!ROUTES.includes(route)) throw new Refusal("notFound", "There is no such route");
    refuseOtherSites(request.headers);
    return await NextAuth(await tidied(request), context, authOptions(request.headers));
  } catch (error) {
    return problemResponse(describeFailure(error));
  }
}
