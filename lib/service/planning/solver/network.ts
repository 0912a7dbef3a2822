import type { CrewMember } from "@/lib/service/coverage/coverage";
import type { Day } from "@/lib/values/day";
import { type Job, type Problem, remember, type Shift } from "./problem";

// Calls flow from batches to sinks, and each of those is a row of the linear program.

/** A shift, or, with none, being left over. `mustFill` once every best plan is known to use all its room. */
export type Sink = { row: number; shift: Shift | null; room: number; mustFill: boolean; price: number };

/** Sinks that cost a call the same, such as one team's on one day. Many ways share a pool. */
export type Pool = { sinks: Sink[] };

/** Jobs that no priority of the flow tells apart, so `like` stands for them all. */
export type Batch = { row: number; like: Job; jobs: Job[]; ways: Way[]; price: number };

/** With no day, it leaves the call over. `returns` if its pool is only the engineer who should go again. */
export type Way = { batch: Batch; pool: Pool; day: Day | null; wait: number; returns: boolean; cost: number };

/** The batches are in order, soonest due first. */
export type Network = { batches: Batch[]; pools: Pool[]; sinks: Sink[] };

export function buildNetwork({ days, shifts, jobs }: Problem): Network {
  const sinks = [null, ...shifts].map(
    (shift, row): Sink => ({ row, shift, room: shift?.room ?? jobs.length + 1, mustFill: false, price: 0 }),
  );
  const sinksByDay = days.map(
    (day) =>
      new Map(sinks.filter(({ shift }) => shift?.day === day).map((sink) => [sink.shift?.engineerId, sink])),
  );
  const leftOver: Pool = { sinks: sinks.slice(0, 1) };
  const pools = new Map([["left over", leftOver]]);
  const batches = new Map<string, Batch>();
  const teamNumbers = new Map<CrewMember[], number>();

  for (const job of jobs.toSorted((a, b) => b.urgency - a.urgency)) {
    const team = remember(teamNumbers, job.team, () => teamNumbers.size);
    const returner = job.team.find(({ id }) => id === job.card.returnsTo);
    remember(batches, [team, returner?.id, job.urgency, job.days].join(), () => {
      const batch: Batch = { row: sinks.length + batches.size, like: job, jobs: [], ways: [], price: 0 };
      function addWay(name: string, members: CrewMember[], day: Day, returns: boolean): void {
        const wait = days.indexOf(day);
        const pool = remember(pools, `${name} ${day}`, () => ({
          sinks: members.flatMap(({ id }) => sinksByDay[wait]?.get(id) ?? []),
        }));
        if (pool.sinks.length > 0) batch.ways.push({ batch, pool, day, wait, returns, cost: 0 });
      }
      batch.ways.push({ batch, pool: leftOver, day: null, wait: 0, returns: false, cost: 0 });
      for (const day of job.days) {
        if (returner) addWay(`engineer ${returner.id}`, [returner], day, true);
        addWay(`team ${team}`, job.team, day, false);
      }
      return batch;
    }).jobs.push(job);
  }
  return { batches: [...batches.values()], pools: [...pools.values()], sinks };
}
