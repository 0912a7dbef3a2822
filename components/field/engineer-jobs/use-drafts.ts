import { createStore, del, entries, set } from "idb-keyval";
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { type Draft, emptyDraft, isEmpty } from "./draft";

const store = createStore("callbook-engineer", "drafts");

export type Drafts = {
  all: Draft[];
  /** As of now, not of the last render. */
  of: (job: Job) => Draft;
  change: (job: Job, update: (draft: Draft) => Draft) => Promise<void>;
  discard: (job: Job) => Promise<void>;
};

function warnNotKept(): void {
  toast.warning("This phone could not keep your update. Send it before you close the app.", {
    id: "not-kept",
  });
}

/** One engineer's unsent updates, which outlive a reload and an ended session. Null until they are read. */
export function useDrafts(engineerId: number): Drafts | null {
  const live = useRef(new Map<number, Draft>());
  const [all, setAll] = useState<Draft[] | null>(null);

  useEffect(() => {
    entries<[number, number], Draft>(store)
      .catch(() => [])
      .then((kept) => {
        for (const [[owner, jobId], draft] of kept) if (owner === engineerId) live.current.set(jobId, draft);
        setAll([...live.current.values()]);
      });
  }, [engineerId]);

  const of = (job: Job): Draft => live.current.get(job.id) ?? emptyDraft(job);

  function change(job: Job, update: (draft: Draft) => Draft): Promise<void> {
    const draft = update(of(job));
    const key = [engineerId, job.id];
    if (isEmpty(draft)) live.current.delete(job.id);
    else live.current.set(job.id, draft);
    setAll([...live.current.values()]);
    return isEmpty(draft)
      ? del(key, store).catch(() => undefined)
      : set(key, draft, store).catch(warnNotKept);
  }

  return all && { all, of, change, discard: (job) => change(job, () => emptyDraft(job)) };
}
