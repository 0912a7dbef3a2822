import { toast } from "sonner";
import { type Question, useDoubts } from "@/components/form/use-doubts";
import { type Submission, useSubmit } from "@/components/form/use-submit";
import type { Job, JobList } from "@/lib/field/engineer-jobs/job";
import type { Problem } from "@/lib/platform/access/refusal";
import { amountDoubt } from "@/lib/values/amount-doubt";
import type { Outcome } from "@/lib/web/action";
import { isEmpty } from "./draft";
import { requestSave } from "./requests";
import type { Drafts } from "./use-drafts";
import type { Photos } from "./use-photos";

const PHOTO_STUCK: Problem = {
  kind: "unavailable",
  message: "A photo could not be uploaded. Check your signal.",
};
const SIGNED_OUT = "You are signed out. Go back and refresh to sign in; this update will wait.";

type Sender = Submission & { question: Question | null };

/** Without `useForm`: its libraries would not fit the app's size budget, and the values live in the draft. */
export function useSend(job: Job, drafts: Drafts, photos: Photos, onSent: (list: JobList) => void): Sender {
  const { question, ask } = useDoubts();
  const submission = useSubmit(send);

  /** The server works out the amount, and refuses a negative one. */
  function confirmAmount(): Promise<boolean> {
    const [amount = "0"] =
      drafts
        .of(job)
        .changes.collected?.replaceAll(",", "")
        .match(/\b\d{10}\b/) ?? [];
    return ask({ collected: amountDoubt("The amount", amount) }, (name) =>
      submission.formProps.ref.current?.querySelector<HTMLElement>(`[name=${name}]`)?.focus(),
    );
  }

  async function attempt(): Promise<Outcome<JobList>> {
    const ids = await photos.store();
    if (!ids) return { ok: false, problem: PHOTO_STUCK };
    const { changes, loaded, tried } = drafts.of(job);
    const outcome = await requestSave({ id: job.id, changes, loaded, tried, photos: ids });
    if (!outcome.ok && outcome.problem.kind === "unavailable") {
      drafts.change(job, (draft) => ({ ...draft, tried: { ...tried, ...changes } }));
    }
    return outcome;
  }

  async function send(): Promise<Outcome<JobList> | null> {
    if (isEmpty(drafts.of(job)) || !(await confirmAmount())) return null;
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
    }
    return outcome;
  }

  return { ...submission, question };
}
