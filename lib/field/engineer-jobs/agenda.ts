// Safe in the browser.

import { hasEnded } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import type { Job } from "./job";

const PERIODS = ["Overdue", "Today", "Later", "To be booked again", "Done", "Cancelled"] as const;
export type Period = (typeof PERIODS)[number];

export type AgendaSection = { period: Period; jobs: Job[] };

function periodOf({ closed, cancelled, due, visit }: Job, today: Day): Period {
  if (closed) return cancelled ? "Cancelled" : "Done";
  if (hasEnded(visit.state)) return "To be booked again";
  if (due === today) return "Today";
  return due < today ? "Overdue" : "Later";
}

/** Within a day the jobs keep their order. */
export function agenda(jobs: Job[], today: Day): AgendaSection[] {
  const byDay = [...jobs].sort((a, b) => a.due.localeCompare(b.due));
  return PERIODS.map((period) => ({
    period,
    jobs: byDay.filter((job) => periodOf(job, today) === period),
  })).filter((section) => section.jobs.length > 0);
}
