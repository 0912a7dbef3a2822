import type { AccountId } from "@/lib/money/payments/owner";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

export const METHOD_LABELS = {
  cash: "Cash",
  upi: "UPI",
  earlier: "Brought forward",
  noted: "Typed in Actual Receive",
} as const;
export type Method = keyof typeof METHOD_LABELS;

export const HAND_IN_METHODS = ["cash", "upi"] as const;
export type HandInMethod = (typeof HAND_IN_METHODS)[number];

/** The most calls that one confirmation takes. */
export const MAX_LINES = 300;

export type CashFigures = {
  /** These four cover the period, by collection day. */
  collectedCalls: number;
  collectedContracts: number;
  collected: Money;
  received: Money;
  /** These cover all time. */
  outstandingCalls: number;
  outstandingContracts: number;
  outstanding: Money;
  oldest: Day | null;
  toConfirm: Money;
};

export const hasCashDue = (figures: CashFigures): boolean =>
  figures.outstandingCalls + figures.outstandingContracts > 0;

export type Holdings = { engineerId: number | null; holds: Money; toConfirm: Money };

/** Cash on calls that had no engineer has a null `engineerId`. */
export type EngineerCash = CashFigures & { engineerId: number | null; name: string };

export type CashSummary = {
  engineers: EngineerCash[];
  total: CashFigures;
  /** The part of the total's collections that no engineer took. */
  atCounter: Money;
  /** Net of reversals, by the day of the ledger row. It includes calls now in the bin: the cash is in the drawer. */
  takenIn: Record<HandInMethod, Money>;
  /** Typed in Actual Receive, which the day book counts into the drawer as well. */
  typedIn: Money;
  inBin: { calls: number; outstanding: Money };
  erased: ErasedMoney[];
};

/** `label` is the job as his phone named it. */
export type ErasedMoney = { engineerName: string; label: string; amount: Money };

/** On a contract, `callNumber` is the contract's number. */
export type OwnerNames = { contractId: number | null; callNumber: string | null; customerName: string };

export type DueCall = OwnerNames & {
  id: AccountId;
  collectedOn: Day | null;
  /** Without what waits to be confirmed, so that the office has the difference from `outstanding`. */
  collected: Money | null;
  outstanding: Money;
  /** Differs after any change to the call's cash, so that a stale confirmation can be told. */
  stamp: string;
};

export type LedgerRow = OwnerNames & {
  id: number;
  amount: Money;
  method: Method;
  day: Day;
  takenByName: string;
  /** A typed amount is changed on its call, not reversed. */
  state: "standing" | "reversed" | "reversal" | "typed";
};

export type CashOnCalls = { calls: number; amount: Money };

/** `contracts` is there only when some of it was on contracts. */
export type HandedIn = CashOnCalls & { contracts?: number };

/** What engineers seem to owe only because an import said so. */
export type ImportedCash = {
  engineers: (CashOnCalls & { engineerId: number | null; name: string })[];
  total: CashOnCalls;
};

/** Whether any imported cash is owed, and whether any was lately marked as settled. */
export type ImportedCashNews = { owed: boolean; settled: boolean };

/** Cash that was marked as settled before Callbook in one go. */
export type Settling = CashOnCalls & { id: number; day: Day; byName: string };

/** For how long a settling is offered for reversal as a whole. One call's row can be reversed at any time. */
export const REVERSIBLE_DAYS = 30;
