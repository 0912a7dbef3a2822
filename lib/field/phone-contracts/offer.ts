// What a job's page offers, with his queue counted. The server's own rules are in `job-events`.

import type { Job } from "@/lib/field/engineer-jobs/job";
import type { PhonePlan, SaleDeed } from "@/lib/field/job-events/job-event";
import type { Queued } from "@/lib/field/phone-queue/phone-store";
import { addDays, type Day } from "@/lib/values/day";

export function unsentSales({ id }: Job, queue: Queued[]): (SaleDeed & { key: string })[] {
  return queue.flatMap(({ key, callId, deed, refused }) =>
    callId === id && !refused && deed.kind === "sale" ? { ...deed, key } : [],
  );
}

/** A job is one appliance, so it has one sale. */
export function maySell(job: Job, plans: PhonePlan[], queue: Queued[]): boolean {
  const stands = job.contracts?.sales.some(({ cancelled }) => cancelled === null);
  return plans.length > 0 && !stands && unsentSales(job, queue).length === 0;
}

/** The day after the present cover, unless that is another appliance's or has run out since the list was read. */
export function startOf(job: Job, today: Day, isAnother = false): Pick<SaleDeed, "from" | "renews"> {
  const last = job.contracts?.last;
  return last && last.to >= today && !isAnother
    ? { from: addDays(last.to, 1), renews: last.id }
    : { from: today, renews: null };
}
