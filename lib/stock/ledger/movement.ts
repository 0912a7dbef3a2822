// Safe in the browser.

import type { Owner, PartName } from "@/lib/stock/catalogue/part";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";

export const KIND_LABELS = {
  receive: "Received",
  issue: "Issued",
  return: "Returned",
  fit: "Fitted",
  sendBack: "Sent back",
  adjust: "Counted",
} as const;

export type MovementKind = keyof typeof KIND_LABELS;

export type Movement = {
  id: number;
  kind: MovementKind;
  /** With the name that it had that day. */
  part: PartName;
  owner: Owner;
  /** Negative in a reversal, and in a count that found less. */
  quantity: number;
  storeChange: number;
  engineerChange: number;
  engineerId: number | null;
  engineerName: string | null;
  callId: number | null;
  /** Its number, or else its customer. */
  call: string | null;
  lineId: number | null;
  /** Of one unit, and only for those who keep the accounts. */
  cost?: Money | null;
  price?: Money | null;
  note: string | null;
  flagged: boolean;
  reversesId: number | null;
  reversed: boolean;
  day: Day;
  byName: string;
};

/** What the store, which has no engineer, or one engineer has of a part. */
export type Balance = { partId: number; engineerId: number | null; quantity: number; brandOwned: number };
