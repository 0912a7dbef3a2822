// A job's estimate and bills as they will be once the office has his queue. The server's own rules are in `money`.

import type { Job } from "@/lib/field/engineer-jobs/job";
import type { JobBills, JobEstimate, JobInvoice } from "@/lib/field/engineer-jobs/job-bills";
import type { InvoiceDeed, JobEvent } from "@/lib/field/job-events/job-event";
import type { Queued } from "@/lib/field/phone-queue/phone-store";
import { isDue } from "@/lib/field/phone-queue/send-facts";
import { add, less, smaller } from "@/lib/money/billing/tax";
import { earlierApproved } from "@/lib/money/estimates/estimate";
import { stillBills } from "@/lib/money/invoices/invoice";
import type { Money } from "@/lib/values/money";

export type BilledJob = Job & { bills: JobBills };

export const unsentOn = ({ id }: Job, queue: Queued[]): Queued[] =>
  queue.filter((event) => isDue(event) && event.callId === id);

export type ShownEstimate = JobEstimate & { unsent?: true };

function afterEvent(estimate: ShownEstimate | null, { key, deed }: JobEvent): ShownEstimate | null {
  if (deed.kind === "estimate") {
    const { lines, pricesIncludeTax, visitingCharge, shown: total, buyer } = deed;
    return {
      ...{ lines, pricesIncludeTax, visitingCharge, total, firm: buyer ?? null },
      ...{ id: key, eventKey: key, path: null, version: (estimate?.version ?? 0) + 1 },
      ...{ state: "waiting", billed: false, unsent: true },
    };
  }
  if (estimate && deed.kind === "answer" && [estimate.id, estimate.eventKey].includes(deed.estimate))
    return { ...estimate, state: deed.state, onLink: false, unsent: true };
  return estimate && deed.kind === "invoice" ? { ...estimate, billed: true } : estimate;
}

export const estimateOf = (job: BilledJob, queue: Queued[]): ShownEstimate | null =>
  unsentOn(job, queue).reduce(afterEvent, job.bills.estimate);

/** The approved version that he can still bill, though a change to it is waiting or was declined. */
export function earlierOf(job: BilledJob, queue: Queued[]): ShownEstimate | null {
  const versions = [job.bills.earlier, job.bills.estimate].flatMap((version) => version ?? []);
  for (const event of unsentOn(job, queue)) {
    const latest = event.deed.kind === "estimate" ? versions.at(-1) : versions.pop();
    const next = afterEvent(latest ?? null, event);
    if (next) versions.push(next);
  }
  return earlierApproved(versions);
}

export type Standing = {
  issued: JobInvoice[];
  unsent: (InvoiceDeed & { key: string })[];
  /** The bills that stand, less their credit notes. Null while none does. */
  billed: Money | null;
  /** It is negative when more was paid. */
  balance: Money;
};

/** `job` has his unsent payments in it already. They pay the oldest bill first, as they will at the office. */
export function standingOf(job: BilledJob, queue: Queued[]): Standing {
  const paid = job.paid ?? "0.00";
  const nets: Money[] = [];
  const issued = job.bills.invoices.map((invoice) => {
    if (!stillBills(invoice)) return invoice;
    const net = less(invoice.total, invoice.credited);
    nets.push(net);
    const owed = smaller(net, less(add(nets), paid));
    return { ...invoice, balance: Number(owed) > 0 ? owed : "0.00" };
  });
  const unsent = unsentOn(job, queue).flatMap(({ key, deed }) =>
    deed.kind === "invoice" ? { ...deed, key } : [],
  );
  const totals = [...nets, ...unsent.map(({ shown }) => shown)];
  return { issued, unsent, billed: totals.length > 0 ? add(totals) : null, balance: less(add(totals), paid) };
}
