import { settings } from "@/lib/platform/settings/settings";
import { formatCount } from "@/lib/values/text";

export const ASSIGNED_TITLE = "New Call has been Assigned";
export const JOBS_PATH = "/engineer";

const NAMED_IN_SUMMARY = 3;

/** What the service worker receives. A later notification replaces an earlier one with the same tag. */
export type PushContent = { title: string; body: string; url: string; tag: string };

export type AssignedJob = { id: number; callNumber: string | null };

export function assignmentContent(jobs: AssignedJob[], at: Date, batch: string): PushContent {
  const day = at.toLocaleDateString("en-IN", { dateStyle: "long", timeZone: settings().TIME_ZONE });
  const [first] = jobs;
  if (first && jobs.length === 1) {
    return {
      title: ASSIGNED_TITLE,
      body: `${first.callNumber ? `Call ${first.callNumber}` : "A call"} has been assigned to you on ${day}`,
      url: `${JOBS_PATH}?job=${first.id}`,
      tag: `job-${first.id}`,
    };
  }
  const named = jobs.flatMap(({ callNumber }) => callNumber ?? []).slice(0, NAMED_IN_SUMMARY);
  const others = jobs.length > named.length ? ` and ${formatCount(jobs.length - named.length)} more` : "";
  return {
    title: `${formatCount(jobs.length)} New Calls have been Assigned`,
    body: `Assigned to you on ${day}${named.length > 0 ? `: ${named.join(", ")}${others}` : ""}`,
    url: JOBS_PATH,
    tag: batch,
  };
}
