import type { Shown } from "@/components/field/phone-ui/shown";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { PhoneBilling } from "@/lib/field/engineer-jobs/job-bills";
import type { BilledJob } from "@/lib/field/phone-bills/with-unsent-bills";

export type JobProps = Pick<Shown, "list" | "queue"> & { job: Job };

export type Billed = PhoneBilling & { job: BilledJob };

/** A job that left his list before billing was set up has no bills. */
export function billedOf({ list: { billing }, job }: JobProps): Billed | null {
  return billing && job.bills ? { ...billing, job: { ...job, bills: job.bills } } : null;
}
