import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed, JobEvent } from "@/lib/field/job-events/job-event";
import { changeEvent, isOwn, type KeptList, type Queued, type Writing } from "./phone-store";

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

/** Empties a job's form. Its photos go with the deeds, or with none are thrown away. */
export async function closeForm(tx: Writing, list: KeptList, job: Job, deeds: Deed[] | null): Promise<void> {
  const photos = (await tx.objectStore("events").getAll()).filter(
    ({ inForm, callId, engineerId }) => inForm && callId === job.id && isOwn(list, engineerId),
  );
  for (const { key } of photos) await changeEvent(tx, key, ({ inForm: _, ...photo }) => deeds && photo);
  await enqueue(tx, deeds?.map((deed) => eventOf(list, job, deed)) ?? []);
  await tx.objectStore("forms").delete([list.engineer.id, job.id]);
}
