import type { Job } from "@/lib/field/engineer-jobs/job";
import type { Deed } from "@/lib/field/job-events/job-event";
import { newSaveKey } from "@/lib/values/save-key";
import { enqueue, eventOf } from "./enqueue";
import { changeEvent, isOwn, type KeptList, type Writing } from "./phone-store";
import { NOTHING_TYPED } from "./typed";

/** A request brings its event's key, since its photo names that. */
export type FormDeed = Deed & { key?: string };

/** Empties a job's form, but for a half-typed estimate or bill. Its photos go with the deeds, or with none are thrown away. */
export async function closeForm(
  tx: Writing,
  list: KeptList,
  job: Job,
  deeds: FormDeed[] | null,
): Promise<void> {
  const events = tx.objectStore("events");
  const photos = (await events.getAll()).filter(
    ({ inForm, callId, engineerId }) => inForm && callId === job.id && isOwn(list, engineerId),
  );
  for (const { key } of photos) await changeEvent(tx, key, ({ inForm: _, ...photo }) => deeds && photo);
  await enqueue(
    tx,
    deeds?.map(({ key, ...deed }) => ({ ...eventOf(list, job, deed), ...(key && { key }) })) ?? [],
  );
  // A part's photo moves to the end of the line, so that it never arrives before its request.
  for (const { place, inForm: _, ...photo } of photos) {
    if (!deeds || !place || !("request" in photo.deed)) continue;
    await events.delete(place);
    await events.add(photo);
  }
  const forms = tx.objectStore("forms");
  const engineerId = list.engineer.id;
  const { estimate, bill, revision: closed } = (await forms.get([engineerId, job.id])) ?? {};
  await ((estimate ?? bill)
    ? forms.put({ ...NOTHING_TYPED, engineerId, job, estimate, bill, closed, revision: newSaveKey() })
    : forms.delete([engineerId, job.id]));
}
