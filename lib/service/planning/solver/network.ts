import type { CrewMember } from "@/lib/service/coverage/coverage";
import type { Day } from "@/lib/values/day";
import { type Job, type Problem, remember, type Shift } from "./problem";

// Calls flow from a batch, through a pool, into a sink. Each of the three is a row of the linear program.

/** A shift. `mustFill` once every best plan is known to use all its room. */
export type Sink = { row: number; shift: Shift; mustFill: boolean };

/** One team on one day. It spares each batch an arc to every engineer. */
export type Pool = { row: number; sinks: Sink[] };

/** Jobs that no priority of the flow tells apart, so `like` stands for them all. */
export type Batch = { row: number; like: Job; jobs: Job[]; ways: Way[] };

/** Into a pool, straight to the engineer who should return, or nowhere, which leaves the call over. */
export type Way = { batch: Batch; to: Pool | Sink | null; day: Day | null; wait: number };

export type Network = { rows: number; batches: Batch[]; pools: Pool[]; sinks: Sink[] };

export const sinksOf = ({ to }: Way): Sink[] => (to === null ? [] : "sinks" in to ? to.sinks : [to]);

export function buildNetwork({ days, shifts, jobs }: Problem): Network {
  let rows = 0;
  const sinks = shifts.map((shift) => ({ row: rows++, shift, mustFill: false }));
  const sinksByDay = days.map(
    (day) =>
      new Map(sinks.filter(({ shift }) => shift.day === day).map((sink) => [sink.shift.engineerId, sink])),
  );
  const pools = new Map<string, Pool>();
  const batches = new Map<string, Batch>();
  const teamNumbers = new Map<CrewMember[], number>();

  for (const job of jobs) {
    const team = remember(teamNumbers, job.team, () => teamNumbers.size);
    const returnsTo = job.team.find(({ id }) => id === job.card.returnsTo)?.id ?? 0;
    remember(batches, [team, returnsTo, job.urgency, job.days].join(), () => {
      const batch: Batch = { row: rows++, like: job, jobs: [], ways: [] };
      batch.ways.push({ batch, to: null, day: null, wait: 0 });
      for (const day of job.days) {
        const wait = days.indexOf(day);
        const pool = remember(pools, `${team} ${day}`, () => ({
          row: rows++,
          sinks: job.team.flatMap(({ id }) => sinksByDay[wait]?.get(id) ?? []),
        }));
        if (pool.sinks.length > 0) batch.ways.push({ batch, to: pool, day, wait });
        const own = sinksByDay[wait]?.get(returnsTo);
        if (own) batch.ways.push({ batch, to: own, day, wait });
      }
      return batch;
    }).jobs.push(job);
  }
  return { rows, batches: [...batches.values()], pools: [...pools.values()], sinks };
}
