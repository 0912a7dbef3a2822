"use client";

import { useQueryState, useQueryStates } from "nuqs";
import { createContext, type ReactElement, type ReactNode, use, useTransition } from "react";
import type { Desk } from "@/components/client/desk";
import { idParam } from "@/components/table/url-parsers";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { filterParams, type ListFilter, listParams, listQuery } from "./list-params";

export type ListSetting = { desk: Desk; choices: CallChoices; today: Day; now: Instant; timeZone: string };

type CallList = ListSetting & {
  filter: ListFilter;
  /** True while the rows on screen belong to an earlier filter or page. */
  loading: boolean;
  setFilter: (changes: Partial<ListFilter>) => void;
  clearFilters: () => void;
  setPage: (page: number) => void;
  /** Whether Pincode and Due by are shown even when nothing filters by them. */
  moreColumns: boolean;
  showMoreColumns: (shown: boolean) => void;
  openCallId: number | null;
  openCall: (id: number | null) => void;
  /** Adds the list's state to a form's address, so that saving or cancelling returns here. */
  andBack: (path: string) => string;
};

const Context = createContext<CallList | null>(null);

export function useCallList(): CallList {
  const list = use(Context);
  if (!list) throw new Error("useCallList needs a CallListProvider");
  return list;
}

const NO_FILTER = Object.fromEntries(Object.keys(filterParams).map((key) => [key, null]));

export function CallListProvider({
  children,
  ...setting
}: ListSetting & { children: ReactNode }): ReactElement {
  const [loading, startTransition] = useTransition();
  const [state, setState] = useQueryStates(listParams, { shallow: false, history: "push", startTransition });
  const [openCallId, setOpenCallId] = useQueryState("call", idParam.withOptions({ history: "push" }));
  const { page: _page, moreColumns, ...filter } = state;
  const back = listQuery(state).slice(1);

  function setFilter(changes: Partial<ListFilter>): void {
    // Back should leave a search, not retrace it letter by letter.
    const refinesSearch = filter.search && changes.search;
    setState({ ...changes, page: null }, { history: refinesSearch ? "replace" : "push" });
  }

  const list: CallList = {
    ...setting,
    filter,
    loading,
    setFilter,
    clearFilters: () => setFilter({ ...NO_FILTER, inBin: filter.inBin }),
    setPage: (page) => setState({ page }),
    moreColumns: moreColumns === true,
    showMoreColumns: (shown) => setState({ moreColumns: shown || null }, { shallow: true }),
    openCallId,
    openCall: setOpenCallId,
    andBack: (path) => (back ? `${path}?back=${encodeURIComponent(back)}` : path),
  };
  return <Context value={list}>{children}</Context>;
}
