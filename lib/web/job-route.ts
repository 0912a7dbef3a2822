import { saveJob } from "@/lib/jobs/save-job";
import { unboundedJson } from "@/lib/rest/stream";
import { perform } from "./action";

/**
 * Not a server action, which cannot be given up on a weak signal and goes stale with each release.
 * It is a PUT because a form on another site cannot send one.
 */
export async function answerSaveJob(request: Request): Promise<Response> {
  return unboundedJson(await perform(saveJob, await request.json().catch(() => undefined)));
}
