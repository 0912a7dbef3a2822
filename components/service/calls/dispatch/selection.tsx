"use client";

import { createContext, type ReactElement, type ReactNode, use, useRef, useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import type { Call } from "@/lib/service/calls/call";
import type { CallPage } from "@/lib/service/calls/list-calls";
import { useCallList } from "../list/list-context";
import { listQuery } from "../list/list-params";

/** Ticked ids, which outlast paging, or every call that the filter matches. */
type Chosen = number[] | "all";

type Selection = {
  chosen: Chosen;
  choose: (chosen: Chosen) => void;
  count: number;
  total: number;
  idsOnPage: number[];
  has: (id: number) => boolean;
  set: (ids: number[], selected: boolean) => void;
  /** With `extend`, also every row back to the one toggled before. */
  toggle: (id: number, extend: boolean) => void;
};

const Context = createContext<Selection | null>(null);

export function useSelection(): Selection {
  const selection = use(Context);
  if (!selection) throw new Error("useSelection needs a SelectionProvider");
  return selection;
}

export function SelectionProvider({
  found,
  children,
}: {
  found: CallPage;
  children: ReactNode;
}): ReactElement {
  const filterKey = listQuery(useCallList().filter);
  const [state, setState] = useState<{ filterKey: string; chosen: Chosen }>({ filterKey, chosen: [] });
  // A new filter drops the selection, so that nothing out of sight is changed.
  if (state.filterKey !== filterKey) setState({ filterKey, chosen: [] });
  const lastToggled = useRef<number>(undefined);

  const { chosen } = state;
  const idsOnPage = found.calls.map(({ id }) => id);
  const choose = (next: Chosen): void => setState({ filterKey, chosen: next });
  const has = (id: number): boolean => chosen === "all" || chosen.includes(id);

  function set(ids: number[], selected: boolean): void {
    const others = (chosen === "all" ? idsOnPage : chosen).filter((id) => !ids.includes(id));
    choose(selected ? [...others, ...ids] : others);
  }

  function toggle(id: number, extend: boolean): void {
    // Read from the page, since a column sort reorders the rows.
    const shown = [...document.querySelectorAll<HTMLElement>("[data-selects-row]")].map((box) =>
      Number(box.dataset.selectsRow),
    );
    const here = shown.indexOf(id);
    const before = extend ? shown.indexOf(lastToggled.current ?? id) : -1;
    set(before < 0 ? [id] : shown.slice(Math.min(here, before), Math.max(here, before) + 1), !has(id));
    lastToggled.current = id;
  }

  const count = chosen === "all" ? found.total : chosen.length;
  return (
    <Context value={{ chosen, choose, count, total: found.total, idsOnPage, has, set, toggle }}>
      {children}
    </Context>
  );
}

export function SelectPage(): ReactElement {
  const { idsOnPage, has, set } = useSelection();
  const all = idsOnPage.every(has);
  return <Checkbox aria-label="Select this page" checked={all} onClick={() => set(idsOnPage, !all)} />;
}

export function SelectCall({ call }: { call: Call }): ReactElement {
  const { has, toggle } = useSelection();
  return (
    <Checkbox
      data-selects-row={call.id}
      aria-label={`Select ${call.callNumber ?? call.customerName}`}
      checked={has(call.id)}
      onClick={(event) => toggle(call.id, event.shiftKey)}
    />
  );
}
