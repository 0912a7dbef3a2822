import { toast } from "sonner";
import { type Question, useDoubts } from "@/components/form/use-doubts";
import { type Submission, useSubmit } from "@/components/form/use-submit";
import type { Job, JobList, PaymentRefusalDetail } from "@/lib/field/engineer-jobs/job";
import type { Problem } from "@/lib/platform/access/refusal";
import { amountDoubt } from "@/lib/values/amount-doubt";
import type { Outcome } from "@/lib/web/action";
import { isEmpty } from "./draft";
import { isBlank, withKey } from "./payment-entry";
import { requestSave } from "./requests";
import type { Drafts } from "./use-drafts";
import type { Photos } from "./use-photos";

const PHOTO_STUCK: Problem = {
  kind: "unavailable",
  message: "A photo could not be uploaded. Check your signal.",
};
const SIGNED_OUT = "You are signed out. Go back and refresh to sign in; this update will wait.";

const uploadsExpired = ({ kind, detail, fields }: Problem): boolean =>
  kind === "conflict" && !detail && !fields;

type Sender = Submission & { question: Question | null };

/** Without `useForm`: its libraries would not fit the app's size budget, and the values live in the draft. */
export function useSend(
  job: Job,
  drafts: Drafts,
  photos: Photos,
  onSent: (list: JobList) => void,
  onStale: () => void,
): Sender {
  const { question, ask } = useDoubts();
  const submission = useSubmit(send);

  function confirm(doubt: string | undefined, nth: number): Promise<boolean> {
    const { ref } = submission.formProps;
    return ask({ collected: doubt }, (name) =>
      ref.current?.querySelectorAll<HTMLElement>(`[name=${name}]`)[nth]?.focus(),
    );
  }

  /** The server refuses a negative one. */
  async function confirmAmounts(): Promise<boolean> {
    const { changes, payments = [] } = drafts.of(job);
    const typed =
      changes.collected === undefined ? payments.map(({ amount }) => amount) : [changes.collected];
    for (const [nth, text] of typed.entries()) {
      const [amount = "0"] = text.replaceAll(",", "").match(/\b\d{10}\b/) ?? [];
      if (!(await confirm(amountDoubt("The amount", amount), nth))) return false;
    }
    return true;
  }

  async function attempt(): Promise<Outcome<JobList>> {
    const ids = await photos.store();
    if (!ids) return { ok: false, problem: PHOTO_STUCK };
    const { changes, loaded, tried, payments: entries = [] } = drafts.of(job);
    const payments = entries.filter((entry) => !isBlank(entry)).map(withKey);
    // Kept first, since the page may be gone before the answer comes.
    await drafts.change(job, (draft) => ({ ...draft, payments, tried: { ...tried, ...changes } }));
    const outcome = await requestSave({ id: job.id, changes, loaded, tried, payments, photos: ids });
    if (!outcome.ok && outcome.problem.kind !== "unavailable")
      drafts.change(job, (draft) => ({ ...draft, tried }));
    return outcome;
  }

  /** Null if he would rather look again at a payment that the job seems to have. */
  async function attemptAsking(): Promise<Outcome<JobList> | null> {
    const outcome = await attempt();
    const detail = outcome.ok ? undefined : (outcome.problem.detail as PaymentRefusalDetail | undefined);
    if (outcome.ok || detail?.reason !== "paymentAlike") return outcome;
    onStale();
    const { payments = [] } = drafts.of(job);
    const nth = payments.findIndex(({ key }) => key === detail.key);
    if (nth < 0 || !(await confirm(outcome.problem.message, nth))) return null;
    drafts.change(job, (draft) => ({
      ...draft,
      payments: payments.map((entry, at) => (at === nth ? { ...entry, isAnother: true } : entry)),
    }));
    return attemptAsking();
  }

  async function send(): Promise<Outcome<JobList> | null> {
    if (isEmpty(drafts.of(job)) || !(await confirmAmounts())) return null;
    let outcome = await attemptAsking();
    if (outcome && !outcome.ok && uploadsExpired(outcome.problem)) {
      photos.forgetUploads();
      outcome = await attemptAsking();
    }
    if (!outcome) return null;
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
