import type { Network, Sink, Way } from "./network";

// The prices are the linear program's dual values. A sink's is 0, or below if more calls want it than it can take.

/** One column of the linear program. There could be millions, so the solver gets only those that would help. */
export type Arc = { way: Way; sink: Sink };

// Costs and prices are whole numbers, give or take rounding.
const HALF = 0.5;
const ARCS_A_CALL = 2;
const ARCS_A_PLACE = 2;

/** What sending one more call this way would add to the whole plan's cost. */
const extraCost = (way: Way, sink: Sink | undefined): number =>
  sink ? way.cost - way.batch.price - sink.price : Number.POSITIVE_INFINITY;

export const isDear = ({ way, sink }: Arc): boolean => extraCost(way, sink) > HALF;

/** Afterwards each pool has its cheapest sinks first. */
export function setPrices({ batches, sinks, pools }: Network, duals: Float64Array): void {
  for (const node of [...batches, ...sinks]) node.price = Math.round(duals[node.row] ?? 0);
  for (const pool of pools) pool.sinks.sort((a, b) => b.price - a.price);
}

/** Arcs that would lower the cost, rationed so that calls do not all reach for one sink. None means it is the least. */
export function helpfulArcs({ batches, sinks }: Network): Arc[] {
  const rations = sinks.map(({ room }) => room * ARCS_A_PLACE);
  const arcs: Arc[] = [];
  for (const { ways, jobs } of batches) {
    const enough = arcs.length + jobs.length * ARCS_A_CALL;
    const least = (way: Way): number => extraCost(way, way.pool.sinks[0]);
    for (const way of ways.filter((way) => least(way) < -HALF).sort((a, b) => least(a) - least(b))) {
      for (const sink of way.pool.sinks) {
        if (arcs.length === enough || extraCost(way, sink) > -HALF) break;
        const ration = rations[sink.row] ?? 0;
        if (ration === 0) continue;
        rations[sink.row] = ration - 1;
        arcs.push({ way, sink });
      }
    }
  }
  return arcs;
}

/**
 * Closes whatever would raise the least cost, and gives the sinks that must now stay full. By complementary slackness,
 * a plan is among the best exactly if it uses no dear arc and fills every sink that has a price.
 */
export function narrow({ batches, pools, sinks }: Network): Sink[] {
  for (const batch of batches)
    batch.ways = batch.ways.filter((way) => extraCost(way, way.pool.sinks[0]) < HALF);
  for (const pool of pools) pool.sinks = pool.sinks.filter(({ price }) => price === pool.sinks[0]?.price);
  const wanted = sinks.filter(({ price, mustFill }) => price < 0 && !mustFill);
  for (const sink of wanted) sink.mustFill = true;
  return wanted;
}
