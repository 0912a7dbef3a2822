import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed, JobEvent } from "@/lib/field/job-events/job-event";
import type { KeptList, Queued, Writing } from "./phone-store";

export const labelOf = ({ callNumber, customerName }: Pick<Job, "callNumber" | "customerName">): string =>
  [callNumber, customerName].filter(Boolean).join(" · ");

/** Not `randomUUID`, which browsers offer only over HTTPS. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A deed of this moment. */
export function eventOf({ engineer, skew, loadedAt }: KeptList, job: Job, deed: Deed): JobEvent {
  return {
    key: newKey(),
    engineerId: engineer.id,
    callId: job.id,
    label: labelOf(job),
    callNumber: job.callNumber,
    mobile: job.contactNumber,
    visitId: job.visit.id,
    time: { clock: Date.now(), skew, seen: Date.parse(loadedAt) },
    deed,
  };
}

/** An event whose key is there already is left as it is. */
export async function enqueue(tx: Writing, events: Queued[]): Promise<void> {
  const store = tx.objectStore("events");
  for (const event of events) if (!(await store.index("key").getKey(event.key))) await store.add(event);
}
