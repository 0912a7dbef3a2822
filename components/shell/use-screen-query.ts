import useSWR, { type SWRConfiguration, type SWRResponse } from "swr";
import type { Outcome } from "@/lib/web/action";
import type { ScreenQueries } from "@/lib/web/screen-queries";

type Name = keyof ScreenQueries;
type Input<N extends Name> = Parameters<ScreenQueries[N]>[1];
type Data<N extends Name> = Awaited<ReturnType<ScreenQueries[N]>>;

function urlOf(name: Name, input: unknown): string {
  return `/screen/${name}?input=${encodeURIComponent(JSON.stringify(input))}`;
}

async function read<Result>(url: string): Promise<Result> {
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

/** Reads while `input` is not null. `error.message` is for the user, and `mutate()` reads again. */
export function useScreenQuery<N extends Name>(
  name: N,
  input: Input<N> | null,
  options?: SWRConfiguration,
): SWRResponse<Data<N>, Error> {
  return useSWR(input === null ? null : urlOf(name, input), read<Data<N>>, {
    dedupingInterval: 0,
    shouldRetryOnError: false,
    ...options,
  });
}
