import type { Highs, Model } from "highs";
import type { Network, Pool, Sink, Way } from "./network";
import { PRIORITIES, type Priority } from "./priorities";
import { type Job, remember } from "./problem";

/** From a pool to one of its sinks. There can be millions, so the solver gets only those that would help. */
type Link = { pool: Pool; sink: Sink };
type Arc = Way | Link;

/** Every change here leaves the last plan valid, and the primal method carries on from it. */
const PRIMAL_SIMPLEX = 4;
const LINKS_A_ROUND = 4;
// Costs and prices are whole numbers, give or take rounding.
const HALF = 0.5;

function entries(arc: Arc): [row: number, value: number][] {
  if ("pool" in arc)
    return [
      [arc.sink.row, 1],
      [arc.pool.row, -1],
    ];
  return arc.to
    ? [
        [arc.to.row, 1],
        [arc.batch.row, 1],
      ]
    : [[arc.batch.row, 1]];
}

/** A minimum-cost flow as a linear program. Its corners are whole numbers, so no call is ever split. */
class Flow {
  private readonly arcs: Arc[] = [];
  private prices: Float64Array = new Float64Array();
  private amounts: Float64Array = new Float64Array();
  private rounds = 0;

  constructor(
    private readonly highs: Highs,
    private readonly model: Model,
    private readonly network: Network,
  ) {
    const lower = new Float64Array(network.rows);
    const upper = new Float64Array(network.rows);
    for (const { row, jobs } of network.batches) lower[row] = upper[row] = jobs.length;
    for (const { row, shift } of network.sinks) {
      lower[row] = -highs.infinity;
      upper[row] = shift.room;
    }
    const [numRows, numCols] = [network.rows, 0];
    model.passModel({
      ...{ numRows, numCols, colCost: [], colLower: [], colUpper: [], rowLower: lower, rowUpper: upper },
      matrix: { format: "csc", numRows, numCols, starts: [0], indices: [], values: [] },
    });
    model.options.set({ output_flag: false, solver: "simplex", simplex_strategy: PRIMAL_SIMPLEX });
    this.add(network.batches.flatMap(({ ways }) => ways));
    this.add(network.pools.flatMap((pool) => this.someOf(pool, pool.sinks)));
  }

  private add(arcs: Arc[]): void {
    if (arcs.length === 0) return;
    const columns = arcs.map(entries);
    const starts = [0];
    for (const column of columns) starts.push((starts.at(-1) ?? 0) + column.length);
    const zeros = new Float64Array(arcs.length);
    this.model.addCols({
      cost: zeros,
      lower: zeros,
      upper: zeros.map(() => this.highs.infinity),
      matrix: {
        ...{
          format: "csc",
          numRows: this.network.rows,
          numCols: arcs.length,
          starts: Int32Array.from(starts),
        },
        indices: Int32Array.from(columns.flat(), ([row]) => row),
        values: Float64Array.from(columns.flat(), ([, value]) => value),
      },
    });
    for (const arc of arcs) this.arcs.push(arc);
  }

  /** Each pool starts elsewhere in its list, so that pools do not all reach for the same engineers. */
  private someOf(pool: Pool, sinks: Sink[]): Link[] {
    const start = ((pool.row + this.rounds) * 7919) % (sinks.length || 1);
    const turned = [...sinks.slice(start), ...sinks.slice(0, start)];
    return turned.slice(0, LINKS_A_ROUND << Math.min(this.rounds, 4)).map((sink) => ({ pool, sink }));
  }

  private price(node: { row: number } | null): number {
    return node ? (this.prices[node.row] ?? 0) : 0;
  }

  private solve(): void {
    for (this.rounds = 0; ; this.rounds++) {
      this.model.run();
      const status = this.model.getModelStatus();
      if (status !== this.highs.constants.modelStatus.optimal)
        throw new Error(`HiGHS ended with status ${status}`);
      ({ rowDual: this.prices, colValue: this.amounts } = this.model.getSolution());
      const helpful = this.network.pools.flatMap((pool) =>
        this.someOf(
          pool,
          pool.sinks.filter((sink) => this.price(sink) - this.price(pool) > HALF),
        ),
      );
      if (helpful.length === 0) return;
      this.add(helpful);
    }
  }

  /**
   * Finds the least cost, then closes whatever would raise it. By complementary slackness, a plan is among the best
   * exactly if it uses only arcs whose cost equals their price, and fills every sink that has a price.
   */
  settle(priority: Priority): void {
    const { batches, pools, sinks } = this.network;
    const cost = (arc: Arc): number => ("pool" in arc ? 0 : priority(arc, arc.batch.like));
    if (batches.every(({ ways }) => new Set(ways.map(cost)).size === 1) && this.prices.length > 0) return;
    this.model.changeColsCost({ kind: "range", from: 0, to: this.arcs.length - 1 }, this.arcs.map(cost));
    this.solve();

    const isDear = (arc: Arc): boolean =>
      "pool" in arc
        ? this.price(arc.pool) - this.price(arc.sink) > HALF
        : cost(arc) - this.price(arc.batch) - this.price(arc.to) > HALF;
    const indices = this.arcs.flatMap((arc, index) => (isDear(arc) ? index : []));
    const zeros = new Float64Array(indices.length);
    if (indices.length > 0) this.model.changeColsBounds({ kind: "set", indices }, zeros, zeros);
    for (const batch of batches) batch.ways = batch.ways.filter((way) => !isDear(way));
    for (const pool of pools) pool.sinks = pool.sinks.filter((sink) => !isDear({ pool, sink }));
    for (const sink of sinks) {
      if (sink.mustFill || this.price(sink) > -HALF) continue;
      sink.mustFill = true;
      this.model.changeRowBounds(sink.row, sink.shift.room, sink.shift.room);
    }
  }

  placements(): Map<Job, Sink> {
    const units = this.arcs.flatMap((arc, index) =>
      Array<Arc>(Math.round(this.amounts[index] ?? 0)).fill(arc),
    );
    const outlets = new Map<Pool, Sink[]>();
    for (const arc of units) if ("pool" in arc) remember(outlets, arc.pool, () => []).push(arc.sink);
    const waiting = new Map(this.network.batches.map((batch) => [batch, [...batch.jobs]]));
    const placed = new Map<Job, Sink>();
    for (const arc of units) {
      if ("pool" in arc || !arc.to) continue;
      const job = waiting.get(arc.batch)?.shift();
      const sink = "sinks" in arc.to ? outlets.get(arc.to)?.pop() : arc.to;
      if (!job || !sink) throw new Error("The solver's flow does not add up");
      placed.set(job, sink);
    }
    return placed;
  }
}

/** Gives one best plan, and narrows the network so that every plan through it is as good. */
export function findBestFlow(highs: Highs, network: Network): Map<Job, Sink> {
  const model = highs.createModel();
  try {
    const flow = new Flow(highs, model, network);
    for (const priority of PRIORITIES) flow.settle(priority);
    return flow.placements();
  } finally {
    model.dispose();
  }
}
