import type { RATED_FIELDS } from "@/lib/service/calls/fields";
import type { Day } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import type { Money } from "@/lib/values/money";
import type { NamedRate, Scope, ScopeNames } from "./rate";

// What screens are told about pricing. Safe in the browser.

export type RatedField = (typeof RATED_FIELDS)[number];

/** Why the rates leave a figure alone. An imported one counts as typed. */
export type Hold = "typed" | "paid" | "billed";

export const HOLD_LABELS: Record<Hold, string> = { typed: "Typed", paid: "Paid", billed: "Billed" };

/** What a finished call has no rate for. `flatCommission`: only a percentage fits, and there is no payment. */
export type Lack = "serviceCharge" | "commission" | "flatCommission";

export const LACK_LABELS: Record<Lack, string> = {
  serviceCharge: "Service Charge",
  commission: "Commission",
  flatCommission: "Flat commission, as there is no payment",
};

export type CallLabel = { id: number; callNumber: string | null; customerName: string };

/** `to` is what the rates give, which a held figure does not take. */
export type Difference = { field: RatedField; from: Money | null; to: Money | null; hold: Hold | null };

export type ListedCall = CallLabel & { gdDate: Day | null; differences: Difference[] };

/** Calls of one kind that no rate fits. */
export type Gap = {
  id: string;
  scope: Scope;
  names: ScopeNames;
  lacks: Lack[];
  count: number;
  calls: CallLabel[];
};

export type PricingReport = DayRange & {
  /** Stands for every change. Applying with it is refused once they are no longer the same. */
  stamp: string;
  /** Counts of calls. `typed` and `paid`, which has the billed too, keep a figure that differs from their rate's. */
  counts: Record<"finished" | "changed" | "typed" | "paid" | "unpriced", number>;
  totals: Record<RatedField, { changed: number; before: Money; after: Money }>;
  /** Each list holds only the first few. */
  changes: ListedCall[];
  kept: ListedCall[];
  gaps: Gap[];
};

export type Explanation = {
  field: RatedField;
  amount: Money | null;
  hold: Hold | null;
  isRated: boolean;
  /** The rate that gave the figure, or would give it if it were not typed. */
  rate: NamedRate | null;
  /** What the rate's percentage was taken of. */
  base: Money | null;
};

export type CallPricing = {
  /** `waiting`: it is finished, but rates have never been applied to it. */
  state: "priced" | "waiting" | "undated";
  gdDate: Day | null;
  daysTaken: number;
  figures: Explanation[];
  lacks: Lack[];
};
