import { useEffect, useState } from "react";

export type Step<Data> = {
  /** The answer to the work now asked for. */
  data?: Data;
  /** The latest answer, kept on screen while the next is on its way. */
  last?: Data;
  failure?: string;
  retry: () => void;
};

type Work<Data> = ((signal: AbortSignal) => Promise<Data>) | undefined;

/** Runs `work` whenever it is another function. Its signal is aborted once the answer is no longer wanted. */
export function useStep<Data>(work: Work<Data>): Step<Data> {
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<{ work?: Work<Data>; tries?: number; last?: Data; failure?: string }>({});
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    work?.(signal).then(
      (last) => signal.aborted || setDone({ work, tries, last }),
      ({ message }: Error) =>
        signal.aborted || setDone(({ last }) => ({ work, tries, last, failure: message })),
    );
    return () => wanted.abort();
  }, [work, tries]);
  const isCurrent = work !== undefined && done.work === work && done.tries === tries;
  return {
    data: isCurrent && !done.failure ? done.last : undefined,
    last: done.last,
    failure: isCurrent ? done.failure : undefined,
    retry: () => setTries(tries + 1),
  };
}
