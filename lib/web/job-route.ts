import { deliverEvents } from "@/lib/field/engineer-jobs/deliver-events";
import { saveJob } from "@/lib/field/engineer-jobs/save-job";
import type { Operation } from "@/lib/platform/access/operation";
import { describeFailure } from "@/lib/platform/access/problem";
import { readBody } from "@/lib/rest/request";
import { jsonResponse } from "@/lib/rest/stream";
import { type Outcome, perform } from "./action";

/**
 * Not a server action, which cannot be given up on a weak signal and goes stale with each release.
 * It is a PUT because a form on another site cannot send one.
 */
async function answer(operation: Operation, request: Request): Promise<Response> {
  try {
    return jsonResponse(await perform(operation, await readBody(request)));
  } catch (error) {
    return Response.json({ ok: false, problem: describeFailure(error) } satisfies Outcome<never>);
  }
}

export const answerEvents = (request: Request): Promise<Response> => answer(deliverEvents, request);

export const answerSaveJob = (request: Request): Promise<Response> => answer(saveJob, request);
