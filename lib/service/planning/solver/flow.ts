import type { Highs, Model } from "highs";
import type { Network, Sink } from "./network";
import { type Arc, helpfulArcs, isDear, narrow, setPrices } from "./prices";
import { PRIORITIES, type Priority } from "./priorities";
import type { Job } from "./problem";

/** Every change here leaves the last plan valid, and the primal method carries on from it. */
const PRIMAL_SIMPLEX = 4;

/** A minimum-cost flow as a linear program. Its corners are whole numbers, so no call is ever split. */
class Flow {
  private arcs: Arc[] = [];
  private amounts: Float64Array = new Float64Array();

  /** It starts with every call left over. */
  constructor(
    private readonly highs: Highs,
    private readonly model: Model,
    private readonly network: Network,
  ) {
    const { sinks, batches } = network;
    const sizes = batches.map(({ jobs }) => jobs.length);
    const [numRows, numCols] = [sinks.length + batches.length, 0];
    model.passModel({
      ...{ numRows, numCols, colCost: [], colLower: [], colUpper: [] },
      rowLower: [...sinks.map(() => -highs.infinity), ...sizes],
      rowUpper: [...sinks.map(({ room }) => room), ...sizes],
      matrix: { format: "csc", numRows, numCols, starts: [0], indices: [], values: [] },
    });
    model.options.set({
      output_flag: false,
      presolve: "off",
      solver: "simplex",
      simplex_strategy: PRIMAL_SIMPLEX,
    });
    const waysOut = batches.flatMap(({ ways }) => ways.filter(({ day }) => day === null));
    this.add(waysOut.flatMap((way) => way.pool.sinks.map((sink) => ({ way, sink }))));
  }

  private add(arcs: Arc[]): void {
    const numCols = arcs.length;
    this.model.addCols({
      cost: Float64Array.from(arcs, ({ way }) => way.cost),
      lower: new Float64Array(numCols),
      upper: new Float64Array(numCols).fill(this.highs.infinity),
      matrix: {
        ...{ format: "csc", numRows: this.network.sinks.length + this.network.batches.length, numCols },
        starts: Int32Array.from({ length: numCols + 1 }, (_, column) => column * 2),
        indices: Int32Array.from(arcs.flatMap(({ way, sink }) => [sink.row, way.batch.row])),
        values: new Float64Array(numCols * 2).fill(1),
      },
    });
    this.arcs = this.arcs.concat(arcs);
  }

  private run(): void {
    const { modelStatus } = this.model.run();
    if (modelStatus !== this.highs.constants.modelStatus.optimal) {
      throw new Error(`HiGHS ended with status ${modelStatus}`);
    }
    const { rowDual, colValue } = this.model.getSolution();
    setPrices(this.network, rowDual);
    this.amounts = colValue;
  }

  /** Finds the least cost by column generation, then closes whatever would raise it. */
  settle(priority: Priority): void {
    for (const { ways, like } of this.network.batches) for (const way of ways) way.cost = priority(way, like);
    const costs = this.arcs.map(({ way }) => way.cost);
    this.model.changeColsCost({ kind: "range", from: 0, to: costs.length - 1 }, costs);
    for (;;) {
      this.run();
      const helpful = helpfulArcs(this.network);
      if (helpful.length === 0) break;
      this.add(helpful);
    }

    const indices = this.arcs.flatMap((arc, column) => (isDear(arc) ? column : []));
    const zeros = new Float64Array(indices.length);
    if (indices.length > 0) this.model.changeColsBounds({ kind: "set", indices }, zeros, zeros);
    for (const { row, room } of narrow(this.network)) this.model.changeRowBounds(row, room, room);
  }

  placements(): Map<Job, Sink> {
    const waiting = new Map(this.network.batches.map((batch) => [batch, [...batch.jobs]]));
    return new Map(
      this.arcs.flatMap(({ way, sink }, column) => {
        const jobs = waiting.get(way.batch)?.splice(0, Math.round(this.amounts[column] ?? 0)) ?? [];
        return jobs.map((job) => [job, sink] as const);
      }),
    );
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
