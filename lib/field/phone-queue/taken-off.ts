import type { JobList } from "@/lib/field/engineer-jobs/job";
import { newSaveKey } from "@/lib/values/save-key";
import { isOwn, type Writing } from "./phone-store";
import { hasUnsaved, NOTHING_TYPED } from "./typed";
import { withUnsent } from "./with-unsent";

/** A job that leaves his list while he is on it keeps a form, for what he did there. Other empty forms go with their jobs. */
export async function keepFormsInStep(tx: Writing, before: JobList, after: JobList): Promise<void> {
  const engineerId = after.engineer.id;
  if (before.engineer.id !== engineerId) return;
  const events = (await tx.objectStore("events").getAll()).filter((event) => isOwn(before, event.engineerId));
  const forms = tx.objectStore("forms");
  for (const job of withUnsent(before, events, before.today).jobs) {
    if (after.jobs.some(({ id }) => id === job.id)) continue;
    const form = await forms.get([engineerId, job.id]);

    const hasSetOut = ["onTheWay", "reached"].includes(job.visit.state) && job.due >= after.today;
    if (hasSetOut || (form && !job.closed))
      await forms.put({ ...NOTHING_TYPED, revision: newSaveKey(), ...form, engineerId, job, wasThere: true });
    else if (form && !hasUnsaved(form, events)) await forms.delete([engineerId, job.id]);
  }
}
