import { useCallback, useEffect, useRef, useState } from "react";
import { forgetJobs, KEPT_JOBS_KEY, keepJobs, keptJobs } from "@/components/client/kept-jobs";
import type { JobList } from "@/lib/field/engineer-jobs/job";
import { requestJobs } from "./requests";

const KEPT_AFTER_MS = 1000;
const REFRESH_MS = 120_000;

export type Jobs = {
  list: JobList | null;
  loading: boolean;
  /** Why the list may be out of date. */
  failure: string | null;
  refresh: () => Promise<void>;
  accept: (list: JobList) => void;
};

export function useJobs(): Jobs {
  const [list, setList] = useState<JobList | null>(null);
  const [loading, setLoading] = useState(true);
  const [failure, setFailure] = useState<string | null>(null);
  // A slow read must not replace what a later read or save has brought.
  const turn = useRef(0);

  const accept = useCallback((loaded: JobList): void => {
    turn.current += 1;
    keepJobs(loaded);
    setList(loaded);
    setFailure(null);
    setLoading(false);
  }, []);

  const refresh = useCallback(async (): Promise<void> => {
    const mine = ++turn.current;
    const showKept = (): void => setList((shown) => shown ?? keptJobs());
    const slow = setTimeout(showKept, KEPT_AFTER_MS);
    setLoading(true);
    const outcome = await requestJobs();
    clearTimeout(slow);
    if (mine !== turn.current) return;
    if (outcome.ok) return accept(outcome.data);
    if (["unauthenticated", "forbidden"].includes(outcome.problem.kind)) {
      forgetJobs();
      setList(null);
      // The page sends this visitor to where they belong.
      return location.reload();
    }
    showKept();
    setFailure(outcome.problem.message);
    setLoading(false);
  }, [accept]);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const refreshIfSeen = (): unknown => document.hidden || refresh();
    const leaveIfForgotten = ({ key, newValue }: StorageEvent): unknown =>
      key === KEPT_JOBS_KEY && !newValue && location.reload();
    const timer = setInterval(refreshIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen, { signal });
    window.addEventListener("online", refresh, { signal });
    window.addEventListener("storage", leaveIfForgotten, { signal });
    navigator.serviceWorker?.addEventListener("message", refresh, { signal });
    refresh();
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [refresh]);

  return { list, loading, failure, refresh, accept };
}
