"use client";

import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useCallback,
  useState,
  useTransition,
} from "react";
import type { Desk } from "@/components/client/desk";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { ColumnKey } from "@/lib/service/list-views/columns";
import type { LatestVisits } from "@/lib/service/list-views/latest-visits";
import type { ListView } from "@/lib/service/list-views/view-query";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { type Columns, chooseColumns } from "./choose-columns";
import { filterIn, type ListFilter, type ListState, listParams, listQuery, withBack } from "./list-params";
import { OpenCall } from "./open-call";

export type ListSetting = { desk: Desk; choices: CallChoices; today: Day; now: Instant; timeZone: string };

type Personal = {
  views: ListView[];
  /** Null while the person keeps to the standard columns. */
  usualColumns: ColumnKey[] | null;
  /** Empty unless the Visit column shows. */
  visits: LatestVisits;
  /** The address of the rows on screen, which lags behind `state` while others load. */
  rowsQuery: string;
};

type CallList = ListSetting &
  Personal & {
    state: ListState;
    filter: ListFilter;
    /** True while the rows on screen belong to an earlier filter or page. */
    loading: boolean;
    /** Goes back to the first page. */
    setFilter: (changes: Partial<ListState>) => void;
    clearFilters: () => void;
    setPage: (page: number) => void;
    columns: Columns;
    /** Shows them at once, ahead of the server. */
    setUsualColumns: (columns: ColumnKey[] | null) => void;
    setAddressColumns: (columns: ColumnKey[] | null) => Promise<unknown>;

    openCall: (id: number | null) => void;
    /** Leaves for another page, and dims the rows meanwhile. */
    goTo: (address: string) => void;
    /** Adds the list's state to a form's address, so that saving or cancelling returns here. */
    andBack: (path: string) => string;
  };

const Context = createContext<CallList | null>(null);

export function useCallList(): CallList {
  const list = use(Context);
  if (!list) throw new Error("useCallList needs a CallListProvider");
  return list;
}

const NOTHING_SET = Object.fromEntries(Object.keys(listParams).map((key) => [key, null]));

export function CallListProvider({
  children,
  ...setting
}: ListSetting & Personal & { children: ReactNode }): ReactElement {
  const [loading, startTransition] = useTransition();
  const [state, setState] = useQueryStates(listParams, { shallow: false, history: "push", startTransition });
  const openCall = use(OpenCall);
  const [usualColumns, setUsualColumns] = useState(setting.usualColumns);
  const filter = filterIn(state);
  const router = useRouter();
  const goTo = useCallback((address: string) => startTransition(() => router.push(address)), [router]);

  function setFilter(changes: Partial<ListState>): void {
    // Back should leave a search, not retrace it letter by letter.
    const refinesSearch = filter.search && changes.search && !changes.columns;
    setState({ ...changes, page: null }, { history: refinesSearch ? "replace" : "push" });
  }

  const list: CallList = {
    ...setting,
    state,
    filter,
    loading,
    setFilter,
    clearFilters: () => setFilter({ ...NOTHING_SET, inBin: filter.inBin, moreColumns: state.moreColumns }),
    setPage: (page) => setState({ page }),
    usualColumns,
    columns: chooseColumns(setting.desk.role, state, usualColumns),
    setUsualColumns,
    setAddressColumns: (columns) => setState({ columns, moreColumns: null }, { history: "replace" }),
    openCall,
    goTo,
    andBack: withBack(listQuery(state)),
  };
  return <Context value={list}>{children}</Context>;
}
