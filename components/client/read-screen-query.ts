import type { Outcome } from "@/lib/web/action";
import type { ScreenQueries } from "@/lib/web/screen-queries";

export type Name = keyof ScreenQueries;
export type Input<N extends Name> = Parameters<ScreenQueries[N]>[1];
export type Data<N extends Name> = Awaited<ReturnType<ScreenQueries[N]>>;

export function urlOf(name: Name, input: unknown): string {
  return `/screen/${name}?input=${encodeURIComponent(JSON.stringify(input))}`;
}

export async function read<Result>(url: string): Promise<Result> {
  const outcome: Outcome<Result> | undefined = await fetch(url)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!outcome) throw new Error("Could not reach the server. Check the connection and try again.");
  if (!outcome.ok) throw new Error(outcome.problem.message);
  return outcome.data;
}

/** One read, outside rendering. A failure throws an error whose message is for the user. */
export function readScreenQuery<N extends Name>(name: N, input: Input<N>): Promise<Data<N>> {
  return read(urlOf(name, input));
}
