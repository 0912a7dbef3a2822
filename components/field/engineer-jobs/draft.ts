import type { Job, JobField } from "@/lib/field/engineer-jobs/job";
import { type Entry, isBlank } from "./payment-entry";

export type JobTexts = Partial<Record<JobField, string>>;

/** The file is kept even once it is stored, since an upload that no save takes expires. */
export type Photo = { file: File; storedId?: string };

/** An update that the office does not have yet. */
export type Draft = {
  /** Lets the update be read after its job has left the list. */
  job: Job;
  changes: JobTexts;
  /** What each changed field held when the engineer began to change it. */
  loaded: JobTexts;
  photos: Photo[];
  /** A draft of an earlier version has its amount in `changes.collected` instead. */
  payments?: Entry[];
  /** What tries that got no answer sent, which the office may hold by now. */
  tried?: JobTexts;
  /** Why the last try at sending failed. */
  failure?: string;
};

export const emptyDraft = (job: Job): Draft => ({ job, changes: {}, loaded: {}, photos: [] });

export const isEmpty = ({ changes, photos, payments = [] }: Draft): boolean =>
  Object.keys(changes).length + photos.length === 0 && payments.every(isBlank);

export const savedText = (job: Job, field: JobField): string => String(job[field] ?? "");

export function withoutChange(draft: Draft, field: JobField): Draft {
  const { [field]: _change, ...changes } = draft.changes;
  const { [field]: _loaded, ...loaded } = draft.loaded;
  return { ...draft, changes, loaded };
}

export function withChange(draft: Draft, job: Job, field: JobField, text: string): Draft {
  // An earlier version's amount may have arrived unnoticed. Retyped as a payment, it would be added to itself.
  const staysTotal = field === "collected" && !job.amountLocked;
  if (text === savedText(job, field) && draft.tried?.[field] === undefined && !staysTotal)
    return withoutChange(draft, field);
  return {
    ...draft,
    changes: { ...draft.changes, [field]: text },
    loaded: { [field]: savedText(job, field), ...draft.loaded },
  };
}
