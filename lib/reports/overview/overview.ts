import { z } from "zod";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { countCalls } from "@/lib/service/calls/count-calls";
import { countPendingRequests } from "@/lib/service/requests/list-requests";
import type { Day } from "@/lib/values/day";
import { collectionsByMonth, type MonthCollected } from "./collections";
import { countPerDay, type DailyCalls } from "./daily-calls";
import { countDueTimes, type DueTimes } from "./due-times";
import type { Figure } from "./figure";
import { countOpenCalls, type OpenCalls } from "./open-calls";
import { type Rating, ratingsBy } from "./ratings";
import { type Turnaround, turnaroundBy } from "./turnaround";

export type Overview = {
  today: Day;
  visitsToday: Figure;
  pendingRequests: number;
  open: OpenCalls;
  due: DueTimes;
  opened: DailyCalls;
  closed: DailyCalls;
  byBrand: Turnaround[];
  ratings: Rating[];
  collections: MonthCollected[];
};

/** Reads only open calls and recent days, so that years of closed calls cost nothing. */
export const getOverview = query({
  roles: ["admin"],
  input: z.object({}),
  async run({ db, actor }): Promise<Overview> {
    const day = today();
    const visiting = { visitFrom: day, visitTo: day };
    const closed = await countPerDay(db, actor, "closed", day);
    const finished = { ...closed.total.filter, notCancelled: true } as const;
    const [visits, pendingRequests, open, due, opened, byBrand, ratings, collections] = await Promise.all([
      countCalls(db, actor, visiting),
      countPendingRequests(actor, {}),
      countOpenCalls(db, actor, day),
      countDueTimes(db, actor, day),
      countPerDay(db, actor, "opened", day),
      turnaroundBy(db, actor, "brandId", finished),
      ratingsBy(db, actor, "brandId", day),
      collectionsByMonth(db, day),
    ]);
    const visitsToday = { count: visits, filter: visiting };
    return {
      today: day,
      visitsToday,
      pendingRequests,
      open,
      due,
      opened,
      closed,
      byBrand,
      ratings,
      collections,
    };
  },
});
