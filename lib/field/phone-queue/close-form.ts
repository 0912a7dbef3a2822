import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed } from "@/lib/field/job-events/job-event";
import { enqueue, eventOf } from "./enqueue";
import { changeEvent, isOwn, type KeptList, type Writing } from "./phone-store";

/** Empties a job's form. Its photos go with the deeds, or with none are thrown away. */
export async function closeForm(tx: Writing, list: KeptList, job: Job, deeds: Deed[] | null): Promise<void> {
  const photos = (await tx.objectStore("events").getAll()).filter(
    ({ inForm, callId, engineerId }) => inForm && callId === job.id && isOwn(list, engineerId),
  );
  for (const { key } of photos) await changeEvent(tx, key, ({ inForm: _, ...photo }) => deeds && photo);
  await enqueue(tx, deeds?.map((deed) => eventOf(list, job, deed)) ?? []);
  await tx.objectStore("forms").delete([list.engineer.id, job.id]);
}
