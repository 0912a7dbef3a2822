import type { PhonePart } from "@/lib/field/engineer-jobs/job-parts";
import type { Queued } from "@/lib/field/phone-queue/phone-store";
import type { SoldPart } from "@/lib/money/billing/document";
import type { FittedPart } from "@/lib/money/invoices/starting-lines";
import { exact } from "@/lib/values/quantity";
import { type BilledJob, unsentOn } from "./with-unsent-bills";

/**
 * Only the office knows whose stock an unsent fit was, so its `covered` is `guessed`. One that is `ofBrand` is of the
 * make that pays for the job, whoever owned it.
 */
export type UnbilledPart = FittedPart & { guessed?: true; ofBrand?: boolean };

export type FindPart = (id: number) => PhonePart | undefined;

export function soldPart({
  id,
  name,
  unit,
  selling,
}: Pick<PhonePart, "id" | "name" | "unit" | "selling">): SoldPart {
  return { id, name, unit, price: null, hsn: null, gstRate: null, ...selling };
}

/** A brand can own only its own parts. */
export const seemsCovered = ({ bills }: BilledJob, part: PhonePart | undefined): boolean =>
  bills.brandPays && part?.brand !== null;

/** What is fitted and on no bill, with his unsent fits and bills counted. */
export function unbilledParts(job: BilledJob, queue: Queued[], find: FindPart): UnbilledPart[] {
  const fitted: UnbilledPart[] = structuredClone(job.bills.fitted);
  const taken: { partId: number | null; quantity: number }[] = [];
  for (const { deed } of unsentOn(job, queue)) {
    if (deed.kind === "invoice") taken.push(...deed.lines);
    if (deed.kind === "unfitPart") taken.push(deed);
    if (deed.kind !== "fitPart") continue;
    const { partId: id, name, unit = null, quantity } = deed;
    const known = find(id);
    const same = fitted.find(({ part, guessed }) => guessed && part.id === id);
    if (same) same.quantity = exact(same.quantity + quantity);
    else
      fitted.push({
        part: soldPart(known ?? { id, name, unit }),
        quantity,
        covered: seemsCovered(job, known),
        guessed: true,
      });
  }
  for (let { partId, quantity } of taken) {
    for (const fit of fitted.filter(({ part }) => part.id === partId).reverse()) {
      const some = Math.min(quantity, fit.quantity);
      [fit.quantity, quantity] = [exact(fit.quantity - some), exact(quantity - some)];
    }
  }
  return fitted
    .filter(({ quantity }) => quantity > 0)
    .map((fit) => ({ ...fit, ofBrand: job.bills.brandPays && find(fit.part.id)?.brand === job.brand }));
}

/** As their lines start. He may still charge for one that was the centre's own. */
export const asOffered = (fitted: UnbilledPart[]): FittedPart[] =>
  fitted.map((fit) => ({ ...fit, covered: fit.covered || Boolean(fit.ofBrand) }));
