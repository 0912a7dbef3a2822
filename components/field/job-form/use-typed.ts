import { useEffect, useRef, useState } from "react";
import { keep } from "@/components/field/phone-ui/keep";
import type { Shown } from "@/components/field/phone-ui/shown";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { NOTHING_TYPED, type Typed } from "@/lib/field/phone-queue/typed";
import { newSaveKey } from "@/lib/values/save-key";

export type ChangeTyped = (change: Partial<Typed>) => void;

/** Each change is stored as it is made. What another tab types or saves takes its place. */
export function useTyped({ list, forms }: Shown, job: Job, action: string): [Typed, ChangeTyped] {
  const stored = forms.find((form) => form.job.id === job.id);
  const [typed, setTyped] = useState<Typed>(stored ?? NOTHING_TYPED);
  const latest = useRef(typed);
  const own = useRef(new Set<string>());
  const seen = useRef(stored?.revision);

  useEffect(() => {
    const revision = stored?.revision;
    if (revision === seen.current) return;
    seen.current = revision;
    if (revision && own.current.has(revision)) return;
    latest.current = stored ?? NOTHING_TYPED;
    setTyped(latest.current);
  }, [stored]);

  function change(part: Partial<Typed>): void {
    latest.current = { ...latest.current, ...part };
    setTyped(latest.current);
    const form = { ...latest.current, engineerId: list.engineer.id, job, action, revision: newSaveKey() };
    own.current.add(form.revision);
    keep((tx) => tx.objectStore("forms").put(form), "relaxed");
  }

  // A stored form is what keeps the job at hand, should it leave his list while this is open.
  useEffect(() => {
    if (!stored) change({});
  }, []);

  return [typed, change];
}
