import { saveJob } from "@/lib/field/engineer-jobs/save-job";
import { describeFailure } from "@/lib/platform/access/problem";
import { readBody } from "@/lib/rest/request";
import { unboundedJson } from "@/lib/rest/stream";
import { type Outcome, perform } from "./action";

/**
 * Not a server action, which cannot be given up on a weak signal and goes stale with each release.
 * It is a PUT because a form on another site cannot send one.
 */
export async function answerSaveJob(request: Request): Promise<Response> {
  try {
    return unboundedJson(await perform(saveJob, (await readBody(request)) as Parameters<typeof saveJob>[1]));
  } catch (error) {
    return Response.json({ ok: false, problem: describeFailure(error) } satisfies Outcome<never>);
  }
}
