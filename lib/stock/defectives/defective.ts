// Safe in the browser.

import type { PartName } from "@/lib/stock/catalogue/part";
import type { LineCall } from "@/lib/stock/lines/line";
import { type Day, daysBetween } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import type { Page } from "@/lib/values/page";

export const DEFECTIVE_LABELS = {
  withEngineer: "With the engineer",
  inStore: "In the store",
  sent: "Sent",
  acknowledged: "Acknowledged",
  debited: "Debited",
  waived: "Not owed",
} as const;

export type DefectiveState = keyof typeof DEFECTIVE_LABELS;

/** A brand can still debit these. */
export const OWED_STATES = ["withEngineer", "inStore", "sent"] as const;
export const SETTLED_STATES = ["acknowledged", "debited", "waived"] as const;

export const USUAL_RETURN_DAYS = 30;
/** A deadline this near is due soon. */
export const SOON_DAYS = 7;

export type Defective = {
  id: number;
  part: PartName & { hsn: string | null };
  call: LineCall;
  lineId: number;
  brandId: number;
  brand: string;
  state: DefectiveState;
  /** Who fitted the new one. */
  engineerId: number | null;
  engineer: string | null;
  fittedOn: Day;
  dueOn: Day;
  challanId: number | null;
  handedInOn: Day | null;
  settledOn: Day | null;
  note: string | null;
  /** These two are only for those who keep the accounts. */
  value?: Money | null;
  debit?: Money | null;
};

export type ChallanItem = {
  code: string;
  name: string;
  hsn: string | null;
  callNumber: string | null;
  customerName: string;
  modelNumber: string | null;
  serial: string | null;
  fittedOn: Day;
  value?: Money | null;
};

export type ChallanHead = {
  id: number;
  brand: string;
  carrier: string | null;
  day: Day;
  byName: string;
  cancelledByName: string | null;
  pieces: number;
  /** Those that the brand has neither acknowledged nor debited. */
  unanswered: number;
};

export type Sender = { legalName: string; address: string; gstin: string | null };

/** It has no `sender` until billing is set up. */
export type Challan = ChallanHead & { sender: Sender | null; items: ChallanItem[]; defectives: Defective[] };

export type ChallanPage = Page<ChallanHead>;

export const challanNumber = (id: number): string => `DC-${String(id).padStart(4, "0")}`;

/** `value` is only for those who keep the accounts. */
export type Tally = { count: number; value?: Money };

/** The first three have not left the centre, and go by their deadline. */
export const OWED_BANDS = {
  overdue: "Past the deadline",
  soon: `Due within ${SOON_DAYS} days`,
  inTime: "In time",
  sent: "Sent, not acknowledged",
} as const;

export type OwedBand = keyof typeof OWED_BANDS;

export function bandOf({ state, dueOn }: Defective, today: Day): OwedBand | null {
  if (state !== "withEngineer" && state !== "inStore") return state === "sent" ? state : null;
  const left = daysBetween(today, dueOn);
  return left < 0 ? "overdue" : left <= SOON_DAYS ? "soon" : "inTime";
}

export type OwedToBrand = Record<OwedBand | "total", Tally> & {
  brandId: number;
  brand: string;
  returnDays: number;
  /** The day on which the oldest was taken out. */
  oldest: Day;
};
