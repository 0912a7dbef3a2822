import type { Plan } from "@/lib/care/contracts/contract";
import type { SaleStart } from "@/lib/care/contracts/start-sale";
import { termsOfPlan } from "@/lib/care/contracts/term";
import { type Day, endOfTerm } from "@/lib/values/day";

type CoveredValues = {
  brandId: number | null;
  productId: number | null;
  model: string;
  serial: string;
};

type TermValues = {
  planId: number | null;
  from: string;
  to: string;
  price: string;
  visits: string;
  partsCovered: boolean;
};

export type SaleValues = {
  mobile: string;
  name: string;
  address: string;
  another: boolean;
} & CoveredValues &
  TermValues;

export function coveredValues(known: Partial<SaleStart["appliance"]>): CoveredValues {
  const { brandId = null, productId = null, modelNumber, indoorSerial, outdoorSerial } = known;
  return { brandId, productId, model: modelNumber ?? "", serial: indoorSerial ?? outdoorSerial ?? "" };
}

export function termValues(plan: Plan | undefined, from: Day): TermValues {
  if (!plan)
    return { planId: null, from, to: endOfTerm(from, 12), price: "", visits: "", partsCovered: false };
  return { ...termsOfPlan(plan, from), visits: String(plan.visits) };
}

/** A centre's only plan is chosen already. */
export function startingValues(call: SaleStart | undefined, plans: Plan[], from: Day): SaleValues {
  return {
    ...{ mobile: call?.mobile ?? "", name: call?.name ?? "", address: call?.address ?? "" },
    ...coveredValues(call?.appliance ?? {}),
    ...termValues(plans.length === 1 ? plans[0] : undefined, from),
    another: false,
  };
}
