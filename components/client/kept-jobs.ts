import type { JobList } from "@/lib/field/engineer-jobs/job";

// A browser that refuses storage still works, though only with a signal.

export const KEPT_JOBS_KEY = "callbook.jobs";

export function keptJobs(): JobList | null {
  try {
    return JSON.parse(localStorage.getItem(KEPT_JOBS_KEY) ?? "null");
  } catch {
    return null;
  }
}

export function keepJobs(list: JobList): void {
  try {
    localStorage.setItem(KEPT_JOBS_KEY, JSON.stringify(list));
  } catch {
    forgetJobs();
  }
}

/** Every sign-in does this first, so that the next person never sees the last one's jobs. */
export function forgetJobs(): void {
  try {
    localStorage.removeItem(KEPT_JOBS_KEY);
  } catch {}
}
