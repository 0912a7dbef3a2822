import useSWR, { type SWRConfiguration, type SWRResponse } from "swr";
import { type Data, type Input, type Name, read, urlOf } from "./read-screen-query";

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

/** Reads again at this interval. SWR stops polling at a failure, so that is tried again too. */
export function keptFresh(milliseconds: number): SWRConfiguration {
  return {
    refreshInterval: milliseconds,
    shouldRetryOnError: true,
    onErrorRetry: (_error, _key, _options, readAgain) => setTimeout(readAgain, milliseconds),
  };
}
