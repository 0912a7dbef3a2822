import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";

export const STATE_LABELS = {
  planned: "Planned",
  onTheWay: "On the way",
  reached: "Reached",
  done: "Done",
  notHome: "Not home",
  comeAgain: "Come again",
  needsPart: "Needs a part",
  refused: "Refused",
  moved: "Moved",
  cancelled: "Cancelled",
} as const;

export type VisitState = keyof typeof STATE_LABELS;

/** What can be recorded of a visit. `planned` takes back whatever was. */
export const STEPS = ["planned", "onTheWay", "reached", "done", "notHome", "needsPart", "refused"] as const;
export type Step = (typeof STEPS)[number];

export const hasEnded = (state: VisitState): boolean => !["planned", "onTheWay", "reached"].includes(state);

/** From and to on a 24-hour clock, such as `09:00-11:00`. Slots sort as text. */
export type Slot = string;

export const USUAL_SLOTS: Slot[] = [
  "09:00-11:00",
  "11:00-13:00",
  "13:00-15:00",
  "15:00-17:00",
  "17:00-19:00",
  "19:00-21:00",
];

/** Null unless both times exist and the second is later. */
export function readSlot(text: string): Slot | null {
  const [, from = "", to = ""] =
    /^((?:[01]\d|2[0-3]):[0-5]\d) ?[-–] ?((?:[01]\d|2[0-3]):[0-5]\d)$/.exec(text.trim()) ?? [];
  return from < to ? `${from}-${to}` : null;
}

export const formatSlot = (slot: Slot): string => slot.replace("-", "–");

export type Visit = {
  id: number;
  engineerId: number | null;
  /** As he was named when he got the visit. */
  engineerName: string | null;
  engineerPhone: string | null;
  /** He has leave on its day. */
  onLeave: boolean;
  day: Day | null;
  slot: Slot | null;
  state: VisitState;
  plannedAt: Instant | null;
  onTheWayAt: Instant | null;
  reachedAt: Instant | null;
  endedAt: Instant | null;
};

/** What a history row holds under the key `visit`. */
export type VisitDeed = {
  deed: Exclude<VisitState, "moved"> | "slot";
  engineer: string | null;
  day: Day | null;
  slot: Slot | null;
  /** A phone's step may have happened long before it arrived. */
  at?: Instant;
  reason?: string;
  /** It came too late to change the call. */
  held?: true;
};
