import { setTimeout as sleep } from "node:timers/promises";

export async function timed<Result>(work: () => Promise<Result>): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Then pauses, so that what this server does after replying does not fall on the next one's request. */
export async function timedAlone<Result>(work: () => Promise<Result>): Promise<[ms: number, result: Result]> {
  const outcome = await timed(work);
  await sleep(outcome[0] / 2);
  return outcome;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

export const geometricMean = (ratios: number[]): number =>
  Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);

export const ms = (value: number): string => value.toFixed(value < 100 ? 1 : 0);

/** "median/p95", in milliseconds. */
export const spread = (samples: number[]): string =>
  `${ms(median(samples))}/${ms(percentile(samples, 0.95))}`;

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export function printTable(title: string, headings: string[], rows: string[][]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

export type Pair<Side> = [Side, Side];

const WARM_UP = 15;
const ROUNDS = 40;

/** Times the same work on two sides in turn, so that noise falls on both. */
export async function inTurn<Side>(
  sides: Pair<Side>,
  work: (side: Side, round: number) => Promise<unknown>,
): Promise<Pair<number[]>> {
  const samples: Pair<number[]> = [[], []];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const [index, side] of sides.entries()) {
      const [time] = await timedAlone(() => work(side, round));
      if (round >= WARM_UP) samples[index]?.push(time);
    }
  }
  return samples;
}

/** A table's line, ending in how many times as long the second side took. */
export const slower = (name: string, [first, second]: Pair<number[]>): string[] => [
  name,
  spread(first),
  spread(second),
  times(median(second) / median(first)),
];

/** The same, ending in how many times as fast the second side was. */
export const faster = (name: string, [first, second]: Pair<number[]>): string[] => [
  name,
  spread(first),
  spread(second),
  times(median(first) / median(second)),
];

/** Asks `other` again and again, with this pause, until `work` ends. Returns how long each answer took. */
export async function waitsDuring(
  work: Promise<unknown>,
  pause: number,
  other: () => Promise<unknown>,
): Promise<number[]> {
  const ended = work.then(() => true);
  const waits: number[] = [];
  while (!(await Promise.race([ended, sleep(pause, false)]))) waits.push((await timed(other))[0]);
  return waits;
}
