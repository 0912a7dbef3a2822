import type { Job } from "@/lib/field/engineer-jobs/job";
import { type Deed, type JobEvent, labelOf } from "@/lib/field/job-events/job-event";
import { newSaveKey } from "@/lib/values/save-key";
import type { KeptList, Queued, Writing } from "./phone-store";

/** A deed of this moment. */
export function eventOf({ engineer, skew, loadedAt }: KeptList, job: Job, deed: Deed): JobEvent {
  return {
    key: newSaveKey(),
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
