// Safe in the browser.

import { addDays, type Day, daysBetween, endOfTerm } from "@/lib/values/day";
import type { Contract, Plan } from "./contract";

export const MOST_MONTHS = 120;
export const MOST_VISITS = 120;
/** How long before it is due a service becomes a call. */
export const RAISED_DAYS_AHEAD = 7;

/** Each service falls in the middle of its share of the term, so the gaps stay even across a renewal. */
export function spreadServices(from: Day, to: Day, visits: number): Day[] {
  const share = (daysBetween(from, to) + 1) / visits;
  return Array.from({ length: visits }, (_, index) => addDays(from, Math.floor(share * (index + 0.5))));
}

export type Terms = Pick<Contract, "from" | "to" | "price" | "partsCovered" | "planId"> & { visits: number };

export function termsOfPlan({ id, months, price, visits, partsCovered }: Plan, from: Day): Terms {
  return { planId: id, from, to: endOfTerm(from, months), price, visits, partsCovered };
}

/** It starts the day after, or today if that has passed. Without a plan that is still sold, the terms stay as they were. */
export function termsOfRenewal(contract: Contract, plan: Plan | undefined, today: Day): Terms {
  const from = contract.to < today ? today : addDays(contract.to, 1);
  if (plan?.active) return termsOfPlan(plan, from);
  const days = daysBetween(contract.from, contract.to);
  const months = Math.round(days / 30.44);
  const to = endOfTerm(contract.from, months) === contract.to ? endOfTerm(from, months) : addDays(from, days);
  const { price, partsCovered, services } = contract;
  return { planId: null, from, to, price, partsCovered, visits: services.length };
}
