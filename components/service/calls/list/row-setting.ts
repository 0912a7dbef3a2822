import { useMemo } from "react";
import type { Desk } from "@/components/client/desk";
import type { StatusChoice } from "@/lib/directory/masters/call-choices";
import type { LatestVisits } from "@/lib/service/list-views/latest-visits";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { useCallList } from "./list-context";
import { withBack } from "./list-params";

/** What a row needs besides its call. It changes only when new rows arrive, so nothing else draws them again. */
export type RowSetting = {
  desk: Desk;
  statuses: StatusChoice[];
  today: Day;
  now: Instant;
  timeZone: string;
  visits: LatestVisits;
  andBack: (path: string) => string;
  goTo: (address: string) => void;
  openCall: (id: number) => void;
  askToDelete: (id: number) => void;
};

export function useRowSetting(askToDelete: RowSetting["askToDelete"]): RowSetting {
  const { desk, choices, today, now, timeZone, visits, rowsQuery, goTo, openCall } = useCallList();
  const statuses = choices.jobStatus;
  return useMemo(() => {
    const andBack = withBack(rowsQuery);
    return { desk, statuses, today, now, timeZone, visits, andBack, goTo, openCall, askToDelete };
  }, [desk, statuses, today, now, timeZone, visits, rowsQuery, goTo, openCall, askToDelete]);
}
