import { count, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows, readReport } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { today } from "@/lib/platform/settings/today";
import { metDueTime } from "@/lib/service/calls/due-filter";
import { callCondition } from "@/lib/service/calls/filter";
import { fixedAtFirstVisit } from "@/lib/service/calls/quality-filter";
import { catchUpRepeats } from "@/lib/service/calls/repeat-marks";
import { addDays } from "@/lib/values/day";
import { type Figure, type LinkFilter, RECENT_DAYS } from "./figure";
import { type Rating, ratingsBy } from "./ratings";
import { turnaroundBy } from "./turnaround";

/** The figures that narrow an engineer's finished jobs, each by the filter of its name. */
const MEASURES = ["firstVisit", "laterVisit", "dueMet", "dueMissed", "cameBack"] as const;
type Measure = (typeof MEASURES)[number];

export type Score = Record<Measure | "finished", Figure> & {
  label: string;
  /** His turnaround. Null for one who was rated in the period, but finished nothing in it. */
  days: number | null;
  rating: Rating | null;
};

type Counts = Partial<Record<Measure, number>> & { id: number | null };

async function countMeasures(db: Db, actor: Actor, finished: LinkFilter): Promise<Counts[]> {
  const counting = (condition: string): SQL => sql.raw(`count(*) filter (where ${condition})::int`);
  const judged = await queryRows<Counts>(
    db,
    sql`with judged as materialized (
        select engineer_id, ${fixedAtFirstVisit()} as fixed, ${metDueTime()} as met
        from calls where ${callCondition(actor, finished)})
      select engineer_id as id, ${counting("fixed")} as "firstVisit", ${counting("not fixed")} as "laterVisit",
        ${counting("met")} as "dueMet", ${counting("not met")} as "dueMissed"
      from judged group by engineer_id`,
  );
  const returned = await db
    .select({ id: calls.engineerId, cameBack: count() })
    .from(calls)
    .where(callCondition(actor, { ...finished, cameBack: true }))
    .groupBy(calls.engineerId);
  return judged.map((row) => ({ ...row, ...returned.find(({ id }) => id === row.id) }));
}

/** The busiest engineer first, and last the jobs that have none. */
export const getScorecard = query({
  roles: ["admin"],
  input: z.object({}),
  async run({ db, actor }): Promise<Score[]> {
    await catchUpRepeats(db);
    const day = today();
    const period = {
      closed: true,
      notCancelled: true,
      gdFrom: addDays(day, 1 - RECENT_DAYS),
      gdTo: day,
    } as const;
    return readReport(db, async (tx) => {
      const turnarounds = await turnaroundBy(tx, actor, "engineerId", period);
      const counts = await countMeasures(tx, actor, period);
      const ratings = await ratingsBy(tx, actor, "ratedEngineerId", day);

      function scoreOf(id: number | null, label: string): Score {
        const filter: LinkFilter =
          id === null ? { ...period, noEngineer: true } : { ...period, engineerId: id };
        const turnaround = turnarounds.find((each) => each.filter.engineerId === filter.engineerId);
        const own = counts.find((each) => each.id === id);
        const figures = MEASURES.map((key) => [
          key,
          { count: own?.[key] ?? 0, filter: { ...filter, [key]: true } },
        ]);
        return {
          ...(Object.fromEntries(figures) as Record<Measure, Figure>),
          label,
          finished: { count: turnaround?.count ?? 0, filter },
          days: turnaround?.days ?? null,
          rating: ratings.find((each) => each.filter.ratedEngineerId === id) ?? null,
        };
      }
      const labels = new Map([
        ...turnarounds.map(({ filter, label }) => [filter.engineerId ?? null, label] as const),
        ...ratings.map(({ filter, label }) => [filter.ratedEngineerId ?? null, label] as const),
      ]);
      const rank = ({ finished }: Score): number => (finished.filter.noEngineer ? -1 : finished.count);
      return [...labels]
        .map(([id, label]) => scoreOf(id, label))
        .sort((a, b) => rank(b) - rank(a) || a.label.localeCompare(b.label));
    });
  },
});
