import type { Queued } from "@/lib/field/phone-queue/phone-store";
import { add, smaller } from "@/lib/money/billing/tax";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { type BilledJob, earlierOf, estimateOf, standingOf } from "./with-unsent-bills";

/** What is left of a charge that is on no bill yet. Only what the bills have not used up goes towards it. */
function leftOf(charge: Money, balance: Money): Money {
  const left = add([charge, smaller(balance, "0.00")]);
  return Number(left) > 0 ? left : "0.00";
}

/** The bill's balance, else what was agreed and is not billed yet. After a declined change he may bill either of two. */
export function toCollect(job: BilledJob, queue: Queued[]): { label: string; amount: Money }[] {
  const { balance } = standingOf(job, queue);
  if (Number(balance) > 0) return [{ label: "the bill", amount: balance }];
  const latest = estimateOf(job, queue);
  if (!latest || latest.billed) return [];
  const approved = latest.state === "approved" ? latest : earlierOf(job, queue);
  const charges = {
    "the approved estimate": approved?.total,
    "the visiting charge": latest.state === "declined" && latest.visitingCharge,
  };
  return Object.entries(charges).flatMap(([name, charge]) =>
    charge ? { label: `${name} of ${formatRupees(charge)}`, amount: leftOf(charge, balance) } : [],
  );
}

export function visitingChargeWords(charge: Money, balance: Money): string {
  const left = leftOf(charge, balance);
  const named = `visiting charge of ${formatRupees(charge)}`;
  if (Number(left) === 0) return `The ${named} is paid, and still needs its bill.`;
  const due = Number(left) < Number(charge) ? `${formatRupees(left)} of the ${named}` : `A ${named}`;
  return `${due} is due, and it needs its bill.`;
}
