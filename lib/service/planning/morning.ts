import type { CrewMember } from "@/lib/service/coverage/coverage";
import type { Card } from "@/lib/service/visits/card";
import type { Names } from "@/lib/service/visits/rules";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import type { Fix } from "./proposal";

/** Everything that a plan depends on. The order of its lists does not matter. */
export type Morning = {
  from: Day;
  days: number;
  /** When the plan is made. It is never after the end of `from`. */
  now: Instant;
  timeZone: string;
  calls: Card[];
  /** The calls' Visit Dates need not be kept. */
  anyDay?: boolean;
  /** The visits that take up places on these days. */
  booked: Card[];
  crew: CrewMember[];
  names: Names;
};

export type Cause = { reason: string; fix: Fix };

/** What becomes of each call, by its id. */
export type Decisions = Map<number, { engineerId: number; day: Day } | Cause>;
