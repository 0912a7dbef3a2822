import { type Data, type Input, type Name, readScreenQuery } from "@/components/client/read-screen-query";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { LIVE } from "../view/sheet-context";

type Live<Result> = {
  data: Result | undefined;
  error: Error | undefined;
  reread: () => Promise<unknown>;
  /** Reads again after a write, and then has the screen behind do so too. */
  refresh: () => Promise<void>;
};

export function useLiveQuery<N extends Name>(
  name: N,
  input: Input<N>,
  onChanged: () => unknown,
): Live<Data<N>> {
  const { data, error, mutate } = useScreenQuery(name, input, LIVE);

  async function refresh(): Promise<void> {
    const fresh = await readScreenQuery(name, input).catch(() => undefined);
    // Without a connection, a refresh would swap the page for the browser's error screen.
    if (fresh === undefined) return;
    await Promise.all([mutate(fresh, { revalidate: false }), onChanged()]);
  }

  return { data, error, reread: () => mutate(), refresh };
}
