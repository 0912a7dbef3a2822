// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Job } from "./job";

const PERIODS = ["Overdue", "Today", "Later", "Done", "Cancelled"] as const;
export type Period = (typeof PERIODS)[number];

export type AgendaSection = { period: Period; count: number; routes: { name: string; jobs: Job[] }[] };

function periodOf({ closed, cancelled, due }: Job, today: Day): Period {
  if (closed) return cancelled ? "Cancelled" : "Done";
  if (due === today) return "Today";
  return due < today ? "Overdue" : "Later";
}

/** Routes are typed by hand, so their case is ignored. Jobs without one come last. */
function byRoute(jobs: Job[]): AgendaSection["routes"] {
  const keyOf = (job: Job): string => job.route?.toLowerCase() ?? "";
  const keys = [...new Set(jobs.map(keyOf))].sort((a, b) => Number(!a) - Number(!b) || a.localeCompare(b));
  return keys.map((key) => {
    const onRoute = jobs.filter((job) => keyOf(job) === key);
    return { name: onRoute[0]?.route ?? "No route", jobs: onRoute };
  });
}

export function agenda(jobs: Job[], today: Day): AgendaSection[] {
  return PERIODS.flatMap((period) => {
    const inPeriod = jobs.filter((job) => periodOf(job, today) === period);
    return inPeriod.length > 0 ? { period, count: inPeriod.length, routes: byRoute(inPeriod) } : [];
  });
}
