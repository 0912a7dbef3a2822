// Safe in the browser.

import type { Document } from "@/lib/money/billing/document";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

export const ESTIMATE_STATES = ["waiting", "approved", "declined", "withdrawn"] as const;
export type EstimateState = (typeof ESTIMATE_STATES)[number];

export const ESTIMATE_LABELS: Record<EstimateState, string> = {
  waiting: "Waiting for approval",
  approved: "Approved",
  declined: "Declined",
  withdrawn: "Withdrawn",
};

export type Estimate = Document & {
  callId: number;
  version: number;
  state: EstimateState;
  /** Due if it is declined, with its tax. */
  visitingCharge: Money | null;
  decidedOn: Day | null;
  /** Null when the customer answered on the link. */
  recordedByName: string | null;
  /** A later version has taken its place. */
  replaced: boolean;
  /** An invoice has followed it. */
  billed: boolean;
};

/** The approved version that a change, not itself approved, has replaced. The customer may still want that much done. */
export function earlierApproved<Version extends Pick<Estimate, "state" | "billed">>(
  oldestFirst: Version[],
): Version | null {
  const open = oldestFirst.slice(oldestFirst.findLastIndex(({ billed }) => billed) + 1);
  return open.at(-1)?.state === "approved"
    ? null
    : (open.findLast(({ state }) => state === "approved") ?? null);
}
