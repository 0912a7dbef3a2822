import type { Plan } from "@/lib/care/contracts/contract";
import { termsOfPlan } from "@/lib/care/contracts/term";
import type { Call } from "@/lib/service/calls/call";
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

type Known = Partial<Pick<Call, "brandId" | "productId" | "modelNumber" | "indoorSerial" | "outdoorSerial">>;

export function coveredValues(known: Known): CoveredValues {
  const { brandId = null, productId = null, modelNumber, indoorSerial, outdoorSerial } = known;
  return { brandId, productId, model: modelNumber ?? "", serial: indoorSerial ?? outdoorSerial ?? "" };
}

export function termValues(plan: Plan | undefined, from: Day): TermValues {
  if (!plan)
    return { planId: null, from, to: endOfTerm(from, 12), price: "", visits: "", partsCovered: false };
  return { ...termsOfPlan(plan, from), visits: String(plan.visits) };
}

/** A centre's only plan is chosen already. */
export function startingValues(call: Call | undefined, plans: Plan[], from: Day): SaleValues {
  return {
    ...{ mobile: call?.contactNumber ?? "", name: call?.customerName ?? "", address: call?.address ?? "" },
    ...coveredValues(call ?? {}),
    ...termValues(plans.length === 1 ? plans[0] : undefined, from),
    another: false,
  };
}
