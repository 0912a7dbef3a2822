import { z } from "zod";
import { describeFailure } from "@/lib/platform/access/problem";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Endpoint } from "./endpoint";

export const errorReply = z
  .object({ error: z.union([z.string(), z.record(z.string(), z.string())]) })
  .meta({ id: "Error" });

const STATUS: Record<Problem["kind"], number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  throttled: 429,
  fault: 500,
  unavailable: 503,
};

type Wording = Pick<Endpoint, "fieldNames" | "refusalBody">;

function errorBody({ message, fields }: Problem, names: Wording["fieldNames"]): z.output<typeof errorReply> {
  if (!fields) return { error: message };
  const renamed = Object.entries(fields).map(([field, text]) => [names?.[field] ?? field, text]);
  return { error: Object.fromEntries(renamed) };
}

export function problemResponse(problem: Problem, { fieldNames, refusalBody }: Wording = {}): Response {
  const status = STATUS[problem.kind];
  const headers = status === 401 ? { "www-authenticate": "Bearer" } : undefined;
  return Response.json(refusalBody?.(problem) ?? errorBody(problem, fieldNames), { status, headers });
}

/** For a download or an upload, whose caller shows one sentence and has no fields to mark. */
export function plainFailureResponse(error: unknown): Response {
  const { kind, message } = describeFailure(error);
  return problemResponse({ kind, message });
}
