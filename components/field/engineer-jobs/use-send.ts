import { useState } from "react";
import { toast } from "sonner";
import type { Job, JobList } from "@/lib/field/engineer-jobs/job";
import type { Problem } from "@/lib/platform/access/refusal";
import type { Outcome } from "@/lib/web/action";
import { requestSave } from "./requests";
import type { Drafts } from "./use-drafts";
import type { Photos } from "./use-photos";

const PHOTO_STUCK: Problem = {
  kind: "unavailable",
  message: "A photo could not be uploaded. Check your signal.",
};
const SIGNED_OUT = "You are signed out. Go back and refresh to sign in; this update will wait.";

type Sender = { send: () => Promise<void>; sending: boolean; problem: Problem | null };

export function useSend(job: Job, drafts: Drafts, photos: Photos, onSent: (list: JobList) => void): Sender {
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);

  async function attempt(): Promise<Outcome<JobList>> {
    const ids = await photos.store();
    if (!ids) return { ok: false, problem: PHOTO_STUCK };
    const { changes, loaded } = drafts.of(job);
    return requestSave({ id: job.id, changes, loaded, photos: ids });
  }

  async function send(): Promise<void> {
    setSending(true);
    setProblem(null);
    let outcome = await attempt();
    const uploadsExpired = !outcome.ok && outcome.problem.kind === "conflict" && !outcome.problem.detail;
    if (uploadsExpired) {
      photos.forgetUploads();
      outcome = await attempt();
    }
    if (outcome.ok) {
      onSent(outcome.data);
      toast.success("Sent to the office", { duration: 2500 });
      await drafts.discard(job);
    } else {
      const failure = outcome.problem.kind === "unauthenticated" ? SIGNED_OUT : outcome.problem.message;
      drafts.change(job, (draft) => ({ ...draft, failure }));
      setProblem(outcome.problem);
    }
    setSending(false);
  }

  return { send, sending, problem };
}
