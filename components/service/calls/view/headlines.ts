import { describeAskDeed } from "@/lib/care/asks/ask";
import { describeRatingDeed } from "@/lib/care/ratings/rating";
import { describeBillDeed } from "@/lib/money/billing/bill-deed";
import { METHOD_LABELS } from "@/lib/money/settlements/cash";
import type { LateWorkDeed } from "@/lib/service/calls/add-history";
import type { HistoryEntry } from "@/lib/service/calls/history";
import { formatSlot, STATE_LABELS, type VisitDeed } from "@/lib/service/visits/visit";
import { describePartDeed } from "@/lib/stock/lines/part-deed";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { describeDeed } from "../payments/wording";
import type { Booking, Deed } from "./timeline";

const DEEDS: Record<HistoryEntry["action"], string> = {
  created: "added the call",
  updated: "edited the call",
  deleted: "moved the call to the bin",
  restored: "restored the call",
};

const SOURCES: Record<NonNullable<HistoryEntry["source"]>, string> = {
  import: "by import",
  undo: "by undoing an import",
  dispatch: "in a bulk dispatch",
  board: "on the board",
  plan: "by a plan",
  unplan: "by undoing a dispatch",
  commission: "to match its commission payouts",
  rates: "through its rates",
  merge: "by merging two values",
  settlement: "in Evening cash",
  lateWork: "from an engineer's late work",
  contract: "under a contract",
  parts: "through its parts",
};

function describeHandIn(
  { amount, method }: NonNullable<HistoryEntry["handIn"]>,
  source: HistoryEntry["source"],
): string {
  if (method === "earlier" && source) {
    const mark = amount.startsWith("-") ? "owed again" : "settled before Callbook";
    return `marked ${formatRupees(amount.replace("-", ""))} as ${mark}`;
  }
  const deed = amount.startsWith("-") ? "reversed" : "recorded";
  return `${deed} a hand-in of ${formatRupees(amount.replace("-", ""))} (${METHOD_LABELS[method]})`;
}

function describeBooking({ engineer, day, slot }: Booking): string {
  const when = day && [formatDay(day), slot && formatSlot(slot)].filter(Boolean).join(", ");
  if (engineer) return when ? `booked ${engineer} for ${when}` : `gave the visit to ${engineer} with no day`;
  return when ? `set the visit for ${when} with no engineer` : "called off the visit";
}

function describeStep({ deed, engineer, slot, at, held }: VisitDeed): string {
  // Only his own phone gives a step its time.
  const visit = at ? "his visit" : engineer ? `${engineer}'s visit` : "the visit";
  if (deed === "slot") return slot ? `set ${visit} for ${formatSlot(slot)}` : `took the slot off ${visit}`;
  if (held) return `reported ${STATE_LABELS[deed]}, too late to change the call`;
  if (deed === "planned" && at) return "took back his last step";
  return deed === "planned" ? `took ${visit} back to Planned` : `marked ${visit} as ${STATE_LABELS[deed]}`;
}

function describeLateWork({ deed, engineer }: LateWorkDeed): string {
  return {
    arrived: "sent work that needs the office's decision, under Late work in the top bar",
    finish: `finished the call as ${engineer}'s job`,
    report: `took ${engineer}'s late report`,
    leave: `looked at ${engineer}'s late work and left the call as it was`,
  }[deed];
}

function describe({ action, source, handIn, payment, booking, lateWork }: Deed): string {
  if (lateWork) return describeLateWork(lateWork);
  if (payment) return describeDeed(payment);
  if (handIn) return describeHandIn(handIn, source);
  return booking ? describeBooking(booking) : DEEDS[action];
}

/** What follows the name of whoever did it. A step has the board for its source wherever it was recorded. */
export function headline(deed: Deed): string {
  if (deed.visit) return describeStep(deed.visit);
  if (deed.ask) return describeAskDeed(deed.ask);
  if (deed.rating) return describeRatingDeed(deed.rating);
  if (deed.bill) return describeBillDeed(deed.bill);
  if (deed.contract)
    return deed.contract.sold
      ? `sold the contract ${deed.contract.sold}`
      : "sold a contract that was refused";
  if (deed.part) return describePartDeed(deed.part);
  return deed.source ? `${describe(deed)} ${SOURCES[deed.source]}` : describe(deed);
}
