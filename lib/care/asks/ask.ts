import { formatSlot, type Slot } from "@/lib/service/visits/visit";
import { type Day, formatDay } from "@/lib/values/day";

/** `lapsed` means that the call was closed before anyone answered. */
const ASK_STATES = ["waiting", "accepted", "declined", "withdrawn", "replaced", "lapsed"] as const;
export type AskState = (typeof ASK_STATES)[number];

export const LONGEST_REASON = 300;

/** Only a move has a day, and only a cancellation a reason. */
export type Wish = { kind: "move" | "cancel"; day: Day | null; slot: Slot | null; reason: string | null };

export type Ask = Wish & { id: number; state: AskState };

/** An ask that staff can still answer, with what they need to know to do so. */
export type WaitingAsk = Wish & {
  id: number;
  /** Null while it is about a pending request. */
  callId: number | null;
  requestId: number | null;

  callNumber: string | null;
  customerName: string;
  mobile: string;
  engineer: string | null;
  /** The Visit Date, or a request's preferred date. */
  presentDay: Day | null;
  askedAt: string;
};

/** What a history row holds under the key `ask`. */
export type AskDeed = Wish & { deed: "asked" | "accepted" | "declined" | "withdrawn" };

/** The `detail` of a refusal that `anyway` overrules. */
export type RuleInTheWay = { reason: "ruleInTheWay" };

/** It follows "asked", as in "to cancel". */
export function describeWish({ day, slot }: Pick<Wish, "day" | "slot">): string {
  return day ? `for a visit on ${formatDay(day)}${slot ? `, ${formatSlot(slot)}` : ""}` : "to cancel";
}

export function describeAskDeed({ deed, ...wish }: AskDeed): string {
  if (deed === "asked") return `asked ${describeWish(wish)}`;
  return `${deed === "withdrawn" ? "withdrew" : deed} the request ${describeWish(wish)}`;
}
