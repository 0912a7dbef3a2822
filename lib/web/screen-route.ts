import type { Operation } from "@/lib/platform/access/operation";
import { noteRequest } from "@/lib/platform/log/log";
import { jsonResponse } from "@/lib/rest/stream";
import { type Outcome, perform } from "./action";
import { SCREEN_QUERIES } from "./screen-queries";

const queries = new Map(Object.entries(SCREEN_QUERIES) as [string, Operation][]);

function readJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "{}");
  } catch {
    return undefined;
  }
}

export async function answerScreenQuery(name: string, request: Request): Promise<Response> {
  const operation = queries.get(name);
  if (operation) noteRequest({ route: `/screen/${name}` });
  const outcome: Outcome<unknown> =
    operation?.kind === "query"
      ? await perform(operation, readJson(new URL(request.url).searchParams.get("input")))
      : { ok: false, problem: { kind: "notFound", message: "Callbook has been updated. Reload the page." } };
  return jsonResponse(outcome);
}
