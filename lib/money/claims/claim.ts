import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

/** A brand that rounds its GST and its TDS to the rupee can be this far out on a call. */
export const TOLERANCE: Money = "1.00";

export const CLAIM_STATES = ["paid", "short", "over", "rejected", "missing", "writtenOff"] as const;
export type ClaimState = (typeof CLAIM_STATES)[number];

export const STATE_LABELS: Record<ClaimState, string> = {
  paid: "Paid",
  short: "Short",
  over: "Over",
  rejected: "Rejected",
  missing: "Missing",
  writtenOff: "Written off",
};

/** Why a call is no debt of its brand, whatever it was paid. */
export const EXCLUSIONS = {
  inBin: "In the bin",
  notFinished: "No GD Date",
  customerPays: "The brand does not pay for this warranty",
  noStart: "Brand has no start day",
  beforeStart: "Before the start day",
};

/** By days since the GD Date. */
export const AGES = [
  { key: "upTo30", label: "0–30 days", from: null, to: 30 },
  { key: "upTo60", label: "31–60 days", from: 31, to: 60 },
  { key: "upTo90", label: "61–90 days", from: 61, to: 90 },
  { key: "over90", label: "Over 90 days", from: 91, to: null },
] as const;
export type Age = (typeof AGES)[number]["key"];

export type Claim = {
  /** The call's. */
  id: number;
  callNumber: string | null;
  brand: string;
  customerName: string;
  product: string;
  gdDate: Day | null;
  state: ClaimState;
  /** Missing, though a file names it. */
  onHold: boolean;
  claimed: Money;
  /** After deductions, before GST and TDS. */
  paid: Money;
  deduction: Money;
  tds: Money;
  /** As much of its write-offs as no later payment has covered. */
  writtenOff: Money;
  owed: Money;
  /** The brand's own words. */
  reason: string | null;
  writeOffReason: string | null;
  excluded: keyof typeof EXCLUSIONS | null;
};

export type StateTotal = { state: ClaimState; calls: number; claimed: Money; paid: Money; owed: Money };

export const VERDICTS = ["paid", "rejected", "held"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_LABELS: Record<Verdict, string> = {
  paid: "Paid",
  rejected: "Rejected",
  held: "On hold",
};

/** A line's money, taken apart. `withheld` is TDS that the file took off and does not state. */
export type Parts = Record<"paid" | "deduction" | "gst" | "tds" | "withheld", Money>;

export type PayoutLine = Parts & {
  id: number;
  payoutId: number;
  fileName: string;
  brand: string;
  day: Day;
  line: number;
  callNumber: string;
  verdict: Verdict;
  amount: Money;
  reason: string;
};

export type Tally = { lines: number; amount: Money };

export type PayoutFigures = Parts & {
  /** The amount column's sum, and its four parts. */
  total: Tally;
  matched: Tally;
  unmatched: Tally;
  refused: Tally;
  repeated: Tally;
  statedTotal: Money | null;
  /** What should reach the bank. */
  net: Money;
  otherBrandCalls: number;
  roundedNumbers: number;
};

export type Payout = {
  id: number;
  brandId: number;
  brand: string;
  fileName: string;
  day: Day;
  importedBy: string;
  through: Day;
  undoneBy: string | null;
};

/** A number such as `1.23E+11`, whose digits a spreadsheet has lost. */
export const ROUNDED_NUMBER = "^[0-9]([.,][0-9]+)?[eE][+][0-9]+$";

export function whyUnmatched({ callNumber }: Pick<PayoutLine, "callNumber">): string {
  if (callNumber === "") return "The line has no call number";
  return new RegExp(ROUNDED_NUMBER).test(callNumber)
    ? "A spreadsheet rounded the number"
    : "No call has this number";
}
