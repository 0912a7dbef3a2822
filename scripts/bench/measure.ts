export async function timed<Result>(work: () => Promise<Result>): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

export const ms = (value: number): string => value.toFixed(value < 100 ? 1 : 0);

/** "median / p95", in milliseconds. */
export const spread = (samples: number[]): string =>
  `${ms(median(samples))} / ${ms(percentile(samples, 0.95))}`;

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export const verdict = (target: string, met: boolean): string => `${target}: ${met ? "met" : "MISSED"}`;

export function printTable(title: string, headings: string[], rows: string[][]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

const WARM_UP = 15;
const ROUNDS = 40;

/** Times the same work on a small and a large centre in turn, so that noise falls on both. */
export async function compareSizes<Side>(
  name: string,
  [small, large]: [Side, Side],
  limit: number,
  work: (side: Side, round: number) => Promise<unknown>,
): Promise<string[]> {
  const onSmall: number[] = [];
  const onLarge: number[] = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    onSmall.push((await timed(() => work(small, round)))[0]);
    onLarge.push((await timed(() => work(large, round)))[0]);
  }
  const [before, after] = [onSmall.slice(WARM_UP), onLarge.slice(WARM_UP)];
  const ratio = median(after) / median(before);
  return [name, spread(before), spread(after), times(ratio), verdict(`at most ${limit}×`, ratio <= limit)];
}
