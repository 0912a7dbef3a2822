import { useEffect, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import type { Contract } from "@/lib/care/contracts/contract";
import type { FoundCalls } from "@/lib/service/calls/find-calls";

const DEBOUNCE_MS = 150;

type Answer = { search: string; found?: FoundCalls & { contracts: Contract[] }; failure?: string };

/** While `waiting`, `found` belongs to earlier words. */
export type CallSearch = Omit<Answer, "search"> & { waiting: boolean; retry: () => void };

/** Not `useScreenQuery`, whose remembered answers could be opened before the new ones came. */
export function useFoundCalls(search: string): CallSearch {
  const [answer, setAnswer] = useState<Answer>();
  const waiting = search !== "" && answer?.search !== search;

  useEffect(() => {
    if (!waiting) return;
    let wanted = true;
    const timer = window.setTimeout(async () => {
      const reply = await Promise.all([
        readScreenQuery("findCalls", { search }),
        readScreenQuery("findContracts", { search }),
      ]).then(
        ([calls, contracts]) => ({ found: { ...calls, contracts } }),
        (error: Error) => ({ failure: error.message }),
      );
      if (wanted) setAnswer({ search, ...reply });
    }, DEBOUNCE_MS);
    return () => {
      wanted = false;
      window.clearTimeout(timer);
    };
  }, [search, waiting]);

  if (search === "" && answer) setAnswer(undefined);
  return {
    waiting,
    found: answer?.found,
    failure: waiting ? undefined : answer?.failure,
    retry: () => setAnswer(undefined),
  };
}
