// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { countOf } from "@/lib/values/text";

export type Plan = {
  id: number;
  name: string;
  months: number;
  price: Money;
  visits: number;
  partsCovered: boolean;
  active: boolean;
};

export const CONTRACT_STATES = {
  upcoming: "Not started",
  running: "Running",
  ended: "Ended",
  cancelled: "Cancelled",
};

/** `dropped`: its call was cancelled, binned or erased, so the customer is still owed it. */
export const SERVICE_STATES = {
  planned: "Planned",
  open: "Call open",
  done: "Done",
  dropped: "Call dropped",
  cancelled: "Cancelled",
};

export type ContractService = {
  id: number;
  dueOn: Day;
  state: keyof typeof SERVICE_STATES;
  /** Null until it is raised, and while its call is in the bin. */
  call: { id: number; callNumber: string | null; engineer: string | null; visitDate: Day | null } | null;
};

export type ContractLink = { id: number; number: string };

export type Contract = ContractLink & {
  mobile: string;
  name: string;
  address: string | null;
  brandId: number;
  brand: string;
  productId: number;
  product: string;
  model: string | null;
  serial: string | null;
  planId: number | null;
  planName: string | null;
  from: Day;
  to: Day;
  price: Money;
  paid: Money;
  partsCovered: boolean;
  state: keyof typeof CONTRACT_STATES;
  imported: boolean;
  soldOn: Day;
  soldByName: string;
  renews: ContractLink | null;
  renewal: ContractLink | null;
  cancelled: { day: Day; byName: string; reason: string } | null;
  /** By due day. */
  services: ContractService[];
};

/** The `detail` of a refusal to cover an appliance twice. `certain`: the serial says so, and no one can overrule it. */
export type AlreadyCovered = ContractLink & { reason: "alreadyCovered"; certain: boolean };

export const isOwed = ({ state }: ContractService): boolean => state !== "done" && state !== "cancelled";

export const mayRenew = ({ cancelled, renewal }: Contract): boolean => !cancelled && !renewal;

export function describeCover({ visits, partsCovered }: Pick<Plan, "visits" | "partsCovered">): string {
  return `${countOf(visits, "service")}, parts ${partsCovered ? "covered" : "not covered"}`;
}

export const describePlan = (plan: Plan): string =>
  `${countOf(plan.months, "month")}, ${describeCover(plan)}`;
