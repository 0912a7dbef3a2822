import { settings } from "@/lib/platform/settings/settings";
import { type Day, formatShortDay } from "@/lib/values/day";
import { countOf, formatCount } from "@/lib/values/text";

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

/** Such as ". 9 visits on Mon 20 Apr, 1 visit on Tue 21 Apr". */
export function visitDays(days: Day[]): string {
  const counts = [...new Set(days)]
    .sort()
    .map(
      (day) => `${countOf(days.filter((each) => each === day).length, "visit")} on ${formatShortDay(day)}`,
    );
  return counts.length > 0 ? `. ${counts.join(", ")}` : "";
}

export function takenOffText(count: number): { title: string; body: string } {
  return {
    title: `${countOf(count, "call has", "calls have")} been taken off your list`,
    body: "Open your list before you set out.",
  };
}
