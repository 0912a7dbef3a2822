import "@/lib/listeners";
import { actorFromToken } from "@/lib/directory/accounts/tokens";
import { type Actor, GUEST } from "@/lib/platform/access/actor";
import { idInput } from "@/lib/platform/access/inputs";
import { authorise } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { Refusal } from "@/lib/platform/access/refusal";
import { noteRequest } from "@/lib/platform/log/log";
import type { Endpoint } from "./endpoint";
import { problemResponse } from "./errors";

type Route = { endpoint: Endpoint; pattern: string[] };
type Match = { endpoint: Endpoint; ids: [name: string, text: string][] };

function match({ endpoint, pattern }: Route, segments: string[]): Match[] {
  if (pattern.length !== segments.length) return [];
  const ids: Match["ids"] = [];
  for (const [index, part] of pattern.entries()) {
    const segment = segments[index] ?? "";
    if (part.startsWith("{")) ids.push([part.slice(1, -1), segment]);
    else if (part !== segment) return [];
  }
  return [{ endpoint, ids }];
}

/** To a client an id is any string, so one that we could never have issued is simply not found. */
function readIds({ ids }: Match): Record<string, number> {
  const entries = ids.map(([name, text]) => {
    const id = idInput.safeParse(text);
    if (!id.success) throw new Refusal("notFound", "Nothing has this id");
    return [name, id.data];
  });
  return Object.fromEntries(entries);
}

/** Cookies are never read here, so another site cannot act through a signed-in browser. */
export async function bearerActor(request: Request): Promise<Actor> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  return token ? actorFromToken(token) : GUEST;
}

async function answer(found: Match, request: Request): Promise<Response> {
  const { endpoint } = found;
  noteRequest({ route: `/api/${endpoint.path.replace(/\{(\w+)\}/g, "[$1]")}` });
  try {
    const actor = endpoint.roles.includes("guest") ? GUEST : await bearerActor(request);
    authorise(actor, endpoint);
    return await endpoint.answer({ actor, ids: readIds(found), request });
  } catch (error) {
    return problemResponse(describeFailure(error), endpoint);
  }
}

function dispatch(routes: Route[], request: Request): Response | Promise<Response> {
  const segments = new URL(request.url).pathname.split("/").filter(Boolean).slice(1);
  // Fewest ids first, so that `users/me` wins over `users/{id}`.
  const matches = routes
    .flatMap((route) => match(route, segments))
    .sort((a, b) => a.ids.length - b.ids.length);
  if (matches.length === 0) return problemResponse({ kind: "notFound", message: "There is no such route" });

  const method = request.method === "HEAD" ? "GET" : request.method;
  const found = matches.find(({ endpoint }) => endpoint.method === method);
  if (found) return answer(found, request);

  const allow = [...new Set(matches.map(({ endpoint }) => endpoint.method))].join(", ");
  return method === "OPTIONS"
    ? new Response(null, { status: 204, headers: { allow } })
    : Response.json({ error: `This route takes only ${allow}` }, { status: 405, headers: { allow } });
}

/** One handler for every method and path under `/api`. */
export function router(endpoints: readonly Endpoint[]): (request: Request) => Promise<Response> {
  const routes = endpoints.map((endpoint) => ({ endpoint, pattern: endpoint.path.split("/") }));
  return async (request) => {
    const response = await dispatch(routes, request);
    if (!response.headers.get("cache-control")?.startsWith("no-store"))
      response.headers.set("cache-control", "no-store");
    return response;
  };
}
