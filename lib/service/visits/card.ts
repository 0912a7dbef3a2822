import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { hasEnded, type Slot, type VisitState } from "./visit";

export const ASK_WORDS = { move: "for another day", cancel: "to cancel" } as const;

/** A call with one of its visits, as dispatch sees it. A call that has no visit yet has no `visitId`. */
export type Card = {
  callId: number;
  /** Changes with anything about the call that a dispatcher goes by. */
  stamp: string;
  callNumber: string | null;
  customerName: string;
  contactNumber: string;
  address: string | null;
  pincode: string | null;
  route: string | null;
  productId: number;
  brandId: number;
  callDate: Day;
  dueAt: Instant | null;
  closed: boolean;
  waitsForPart: boolean;
  /** A part is set aside for it, or has been issued. */
  hasParts: boolean;
  /** What its customer has asked for on the tracking page, until the office answers. */
  ask: keyof typeof ASK_WORDS | null;
  visitId: number | null;
  /** False for a visit that a later one has followed. */
  latest: boolean;
  engineerId: number | null;
  day: Day | null;
  slot: Slot | null;
  state: VisitState;
  /** When it came to this state, if that is known. */
  since: Instant | null;
  /** Who should go again: the call's engineer, or else the last who went. */
  returnsTo: number | null;
};

export const labelOf = ({ callNumber, customerName }: Pick<Card, "callNumber" | "customerName">): string =>
  callNumber ?? customerName;

/** Its pincode, or else its route. */
export const areaOf = ({ pincode, route }: Card): string => pincode ?? route ?? "No area";

/** It has a visit to come, with both an engineer and a day. */
export const isBookedAhead = (
  { engineerId, day, state }: Pick<Card, "engineerId" | "day" | "state">,
  today: Day,
): boolean => engineerId !== null && day !== null && day >= today && !hasEnded(state);

/** The day that was agreed with the customer, if it is still to come. */
export function agreedDay({ day, state }: Card, today: Day): Day | null {
  return day !== null && day >= today && state === "planned" ? day : null;
}
