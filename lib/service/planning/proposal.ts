import type { Card } from "@/lib/service/visits/card";
import type { Day } from "@/lib/values/day";

export const MAX_PLAN_DAYS = 14;
export const MAX_PLANNED_CALLS = 5000;

/** What would let a call be placed: the board links to it. */
export type Fix = "coverage" | "capacity" | "moreDays" | "otherDay" | "call";

export type PlanRequest = {
  from: Day;
  days: number;
  /** Only these open calls, in place of every unplanned one. */
  callIds?: number[];
  /** Lets go of the Visit Dates that they have. */
  anyDay?: boolean;
  /** Visits that are proposed and not saved. They take up their places, as booked ones do. */
  beside?: { callId: number; engineerId: number; day: Day }[];
};

export type Proposal = {
  from: Day;
  days: number;
  visits: { card: Card; engineerId: number; day: Day }[];
  /** `reason` says why, and what would fix it. Calls left for the same cause have the same words. */
  unplaced: { card: Card; reason: string; fix: Fix }[];
  /** Calls beyond the most that one plan takes. They are the last to fall due. */
  notLookedAt: number;
};
