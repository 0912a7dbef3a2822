import { countOf, formatCount } from "@/lib/values/text";
import type { StatusMeaning, StatusOutcome } from "./outcome";

export const NAME_ONLY_KINDS = ["brand", "product", "warranty", "serviceType", "jobStatus"] as const;
export const MASTER_KINDS = [...NAME_ONLY_KINDS, "engineer"] as const;
export type MasterKind = (typeof MASTER_KINDS)[number];

export const MASTER_TITLES: Record<MasterKind, string> = {
  brand: "Brand",
  product: "Product",
  warranty: "Warranty Type",
  serviceType: "Service Type",
  jobStatus: "Job Status",
  engineer: "Engineer",
};

export const ENGINEER_PHONE_MESSAGE = "Mobile number must be exactly 10 digits";

/** A value in any of the six lists. Each optional part belongs to one list. */
export type Master = {
  id: number;
  name: string;
  active: boolean;
  formerNames: string[];
  dueHours?: number | null;
  warrantyMonths?: number;
  brandPays?: boolean;
  bookable?: boolean;
  forEngineers?: boolean;
  closesCall?: boolean;
  outcome?: StatusOutcome;
  meaning?: StatusMeaning | null;
  phone?: string;
  city?: string | null;
  label?: string;
};

/** The name, and for an engineer who shares it, his mobile too. */
export function labelOf({ name, label }: Master): string {
  return label ?? name;
}

/** The calls that hold a value. `calls` leaves out those in the bin. */
export type CallUse = { calls: number; inBin: number };

/** "3 calls", or "3 calls (1 in the bin)". */
export function describeUse({ calls, inBin }: CallUse): string {
  const total = countOf(calls + inBin, "call");
  return inBin > 0 ? `${total} (${formatCount(inBin)} in the bin)` : total;
}

export function doneMessage(kind: MasterKind, deed: "Created" | "Updated" | "Deleted"): string {
  return `${MASTER_TITLES[kind]} ${deed} Successfully`;
}

const DUTIES = {
  open: "the status of calls that wait for an engineer",
  assigned: "the status that calls get with their engineer",
};

/** Why Callbook cannot do without this value, or null when it can. */
export function whyNeeded({ name, meaning }: Master): string | null {
  return meaning === "open" || meaning === "assigned" ? `${name} is ${DUTIES[meaning]}` : null;
}
