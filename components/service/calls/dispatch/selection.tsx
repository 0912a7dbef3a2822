"use client";

import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useRef,
  useState,
} from "react";

import type { Call, SeenCall } from "@/lib/service/calls/call";
import type { CallPage } from "@/lib/service/calls/list-calls";
import { useCallList } from "../list/list-context";
import { listQuery } from "../list/list-params";

type Selection = {
  /** The ticked calls as they were shown when ticked. They outlast paging. */
  chosen: SeenCall[];
  choose: (chosen: SeenCall[]) => void;
  total: number;
  onPage: SeenCall[];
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

const asSeen = ({ id, engineerId, jobStatusId, visitDate }: Call): SeenCall => ({
  id,
  engineerId,
  jobStatusId,
  visitDate,
});

export function SelectionProvider({
  found,
  children,
}: {
  found: CallPage;
  children: ReactNode;
}): ReactElement {
  const filterKey = listQuery(useCallList().filter);
  const [state, setState] = useState<{ filterKey: string; chosen: SeenCall[] }>({ filterKey, chosen: [] });
  // A new filter drops the selection, so that nothing out of sight is changed.
  if (state.filterKey !== filterKey) setState({ filterKey, chosen: [] });
  const lastToggled = useRef<number>(undefined);

  const { chosen } = state;
  const onPage = found.calls.map(asSeen);
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const has = (id: number): boolean => chosenIds.has(id);
  // An answer that comes after the filter has changed is for another list.
  const choose = (next: SeenCall[]): void =>
    setState((current) => (current.filterKey === filterKey ? { filterKey, chosen: next } : current));

  function set(ids: number[], selected: boolean): void {
    const others = chosen.filter(({ id }) => !ids.includes(id));
    choose(selected ? [...others, ...onPage.filter(({ id }) => ids.includes(id))] : others);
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

  return (
    <Context value={{ chosen, choose, total: found.total, onPage, has, set, toggle }}>{children}</Context>
  );
}

/** Looks like `Checkbox`, at a fraction of its cost for a whole page of rows. */
function Tick(props: ComponentProps<"button"> & { "aria-checked": boolean }): ReactElement {
  // biome-ignore lint/a11y/useSemanticElements lint/a11y/useAriaPropsForRole: an input would keep the list's keys to itself
  return <button type="button" role="checkbox" className="checkbox" {...props} />;
}

export function SelectPage(): ReactElement {
  const { onPage, has, set } = useSelection();
  const ids = onPage.map(({ id }) => id);
  const all = ids.every(has);
  return <Tick aria-label="Select this page" aria-checked={all} onClick={() => set(ids, !all)} />;
}

export function SelectCall({ call }: { call: Call }): ReactElement {
  const { has, toggle } = useSelection();
  return (
    <Tick
      data-selects-row={call.id}
      aria-label={`Select ${call.callNumber ?? call.customerName}`}
      aria-checked={has(call.id)}
      onClick={(event) => toggle(call.id, event.shiftKey)}
    />
  );
}
