import { useState } from "react";
import { useTyped } from "@/components/field/job-form/use-typed";
import { useCatalogue } from "@/components/field/phone-parts/use-catalogue";
import type { Shown } from "@/components/field/phone-ui/shown";
import {
  type Basis,
  type BillKind,
  isOutdated,
  originOf,
  startBill,
} from "@/lib/field/phone-bills/start-bill";
import { type FindPart, unbilledParts } from "@/lib/field/phone-bills/unbilled-parts";
import { earlierOf, estimateOf } from "@/lib/field/phone-bills/with-unsent-bills";
import type { TypedBill } from "@/lib/field/phone-queue/typed";
import { newSaveKey } from "@/lib/values/save-key";
import type { Billed } from "./billed";

type OpenBill = {
  basis: Basis;
  find: FindPart;
  bill: TypedBill;
  isTyped: boolean;
  /** What he typed before the estimate changed. It is set aside until he asks for it. */
  outdated: TypedBill | undefined;
  change: (part: Partial<TypedBill>) => void;
};

/** Until he changes something it follows the job, and nothing of it is stored. */
export function useBill(shown: Shown, { terms, job }: Billed, kind: BillKind): OpenBill {
  const { list, queue, forms } = shown;
  // What he typed under another button must still lead back to that one.
  const [typed, changeTyped] = useTyped(
    shown,
    job,
    forms.find((form) => form.job.id === job.id)?.action ?? "update",
  );
  const [firstKey] = useState(newSaveKey);
  const catalogue = useCatalogue(list.stock?.stamp ?? null);
  const find: FindPart = (id) =>
    typeof catalogue === "string" ? undefined : catalogue.find(({ part }) => part.id === id)?.part;
  const earlier = kind === "bill" ? earlierOf(job, queue) : null;
  const [isAsked] = useState(() => new URLSearchParams(location.search).has("approved"));
  const draft = typed[kind];
  const basis = {
    kind,
    terms,
    job,
    estimate: ((isAsked || draft?.ofEarlier) && earlier) || estimateOf(job, queue),
    earlier,
    fitted: unbilledParts(job, queue, find),
  };
  const outdated = draft && isOutdated(basis, draft) ? draft : undefined;
  const fresh = startBill(basis, firstKey);
  const bill = outdated ? { ...fresh, buyer: outdated.buyer ?? fresh.buyer } : (draft ?? fresh);
  return {
    ...{ basis, find, bill, outdated },
    isTyped: draft !== undefined,
    // Other figures are another deed, which must not pass for a repeat of one that another tab has saved.
    change: (part) => changeTyped({ [kind]: { ...bill, ...part, ...originOf(basis), key: newSaveKey() } }),
  };
}
