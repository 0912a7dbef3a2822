"use client";

import { useQueryStates } from "nuqs";
import { createContext, type ReactElement, type ReactNode, use, useMemo, useState } from "react";
import type { Desk } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import type { Board } from "@/lib/service/visits/board";
import { addDays, type Day, formatShortDay } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import {
  arrange,
  canMove,
  type Destination,
  type Layout,
  type Line,
  linesTo,
  type Shown,
  shared,
} from "./arrange";
import { matcher } from "./matching";
import { type BoardParams, boardParams, DAYS_SHOWN } from "./params";
import { type Dispatcher, useDispatch } from "./use-dispatch";
import { type Planner, useDraft } from "./use-draft";

const REFRESH_MS = 5000;

/** The dialog that is open. */
export type Question =
  | { about: "move"; cards: Shown[]; to: Destination }
  | { about: "leave"; engineerId: number; day: Day }
  | { about: "replan"; engineerId: number; visits: number };

type BoardState = {
  desk: Desk;
  board: Board;
  layout: Layout;
  days: Day[];
  /** The day of the one-day view, and of the panel. */
  day: Day;
  params: BoardParams;
  setParams: (changes: Partial<BoardParams>, options?: { history: "push" }) => void;
  matches: (card: Shown) => boolean;
  /** True while the days on screen are not those that were asked for. */
  loading: boolean;
  failure: string | undefined;
  reload: () => Promise<unknown>;
  dispatcher: Dispatcher;
  planner: Planner;
  selected: Shown[];
  isSelected: (card: Shown) => boolean;
  select: (cards: Shown[], on: boolean) => void;
  question: Question | null;
  ask: (question: Question | null) => void;
  /** Moves at once, unless that breaks a rule: then it asks. */
  moveTo: (cards: Shown[], to: Destination) => void;
  /** Into the draft if there is one, and else to the server. */
  carryOut: (lines: Line[]) => void;
};

const Context = createContext<BoardState | null>(null);

export function useBoard(): BoardState {
  const state = use(Context);
  if (!state) throw new Error("useBoard needs a BoardProvider");
  return state;
}

function describeMove(lines: Line[], { crew }: Board, count: number): string {
  const engineerId = shared(lines.map(({ move }) => move.engineerId));
  const day = shared(lines.map(({ move }) => move.day));
  const name = engineerId === null ? "the tray" : crew.find(({ id }) => id === engineerId)?.name;
  const place = [name, engineerId !== null && day && formatShortDay(day)].filter(Boolean).join(", ");
  return `Moved ${countOf(count, "call")}${place && ` to ${place}`}.`;
}

type Props = { desk: Desk; first: Board; children: ReactNode };

export function BoardProvider({ desk, first, children }: Props): ReactElement {
  const [params, setParams] = useQueryStates(boardParams);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<number>>(new Set());
  const [question, ask] = useState<Question | null>(null);
  const { data, error, mutate } = useScreenQuery(
    "viewBoard",
    { from: params.from ?? undefined, days: DAYS_SHOWN },
    {
      refreshInterval: REFRESH_MS,
      keepPreviousData: true,
      shouldRetryOnError: true,
      errorRetryInterval: 1000,
    },
  );
  const board = data ?? first;
  const { today } = board;
  const reload = (): Promise<unknown> => mutate();
  const dispatcher = useDispatch(reload);
  const planner = useDraft({ desk, today, reload, report: dispatcher.report });
  const { draft } = planner;
  const { saving } = dispatcher;
  const layout = useMemo(
    () => (draft ? arrange(board, draft.lines, "proposed") : arrange(board, saving, "saving")),
    [board, draft, saving],
  );

  const days = Array.from({ length: board.days }, (_, index) => addDays(board.from, index));
  const isSelected = (card: Shown): boolean => selectedIds.has(card.callId) && canMove(card);
  const everyCard = [...layout.tray, ...[...layout.lanes.values()].flat()];
  // A missed visit stands both in the tray and on its day.
  const selected = [...new Map(everyCard.filter(isSelected).map((card) => [card.callId, card])).values()];

  function select(cards: Shown[], on: boolean): void {
    const ids = new Set(selectedIds);
    for (const { callId } of cards.filter(canMove)) ids[on ? "add" : "delete"](callId);
    setSelectedIds(ids);
  }

  function carryOut(lines: Line[]): void {
    setSelectedIds(new Set());
    if (draft) planner.adjust(lines, describeMove(lines, board, lines.length));
    else dispatcher.save(lines, (count) => describeMove(lines, board, count));
  }

  function moveTo(cards: Shown[], to: Destination): void {
    const { lines, warnings } = linesTo(cards, to, layout, board);
    if (warnings.length > 0) ask({ about: "move", cards, to });
    else if (lines.length > 0) carryOut(lines);
  }

  const state: BoardState = {
    ...{ desk, board, layout, days, params, setParams, reload, dispatcher, planner },
    ...{ selected, isSelected, select, question, ask, moveTo, carryOut },
    day: [params.day, today].find((day): day is Day => day !== null && days.includes(day)) ?? board.from,
    matches: matcher(params, board),
    loading: board.from !== (params.from ?? today),
    failure: error?.message,
  };
  return <Context value={state}>{children}</Context>;
}
