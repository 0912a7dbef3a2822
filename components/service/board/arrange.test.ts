import { expect, test } from "vitest";
import { arrange, laneAt, linesTo } from "./arrange";

const [TODAY, TOMORROW] = ["2026-04-20", "2026-04-21"];
const coverage = {
  pincodes: ["411007"],
  routes: [],
  productIds: [],
  brandIds: [],
  dailyCapacity: 2,
  weeklyOff: [],
};
const crew = [{ id: 1, name: "Ravi", active: true, coverage, leave: [] }];
const RAVI_TODAY = { engineerId: 1, day: TODAY };

const card = (callId, more = {}) => ({
  ...{ callId, stamp: "a", contactNumber: `900000000${callId}`, pincode: "411007", route: null, dueAt: null },
  ...{ latest: true, engineerId: null, day: null, slot: null, state: "planned", since: null, ...more },
});
const boardOf = (booked, unplanned = []) => ({
  booked,
  unplanned,
  unplannedCount: unplanned.length,
  crew,
  today: TODAY,
  from: TODAY,
  days: 2,
  names: { products: {}, brands: {} },
});
const ids = (cards) => cards.map(({ callId }) => callId);

test("a day runs from what has happened through the slots to the rest, area by area", () => {
  const visits = [
    { pincode: "411001" },
    { pincode: "411018" },
    { pincode: "411018", dueAt: "2026-04-20T06:00:00.000Z" },
    { slot: "15:00-17:00" },
    { slot: "09:00-11:00" },
    { state: "reached", since: "2026-04-20T05:00:00.000Z" },
    { state: "done", since: "2026-04-20T04:00:00.000Z" },
  ].map((more, index) => card(index + 1, { ...RAVI_TODAY, ...more }));
  expect(ids(laneAt(arrange(boardOf(visits), [], "saving"), RAVI_TODAY))).toEqual([7, 6, 5, 4, 3, 2, 1]);
});

test("proposed visits count towards a warning, and only the calls that break a rule go anyway", () => {
  const board = boardOf([], [card(1), card(2), card(3)]);
  const first = linesTo([board.unplanned[0]], RAVI_TODAY, arrange(board, [], "proposed"), board);
  const layout = arrange(board, first.lines, "proposed");
  const { lines, warnings } = linesTo(layout.tray, RAVI_TODAY, layout, board);
  expect(warnings).toEqual(["Ravi would have more than 2 on Mon 20 Apr"]);
  expect(lines.map(({ move }) => move.anyway)).toEqual([false, true]);
});

test("a call that a colleague has moved stays where he put it", () => {
  const line = { card: card(1), move: { callId: 1, ...RAVI_TODAY } };
  const layout = arrange(
    boardOf([card(1, { stamp: "b", engineerId: 1, day: TOMORROW })]),
    [line],
    "proposed",
  );
  expect([...layout.lanes.keys()]).toEqual([`1 ${TOMORROW}`]);
});

test("going back to the tray keeps the day and slot that the customer was given", () => {
  const board = boardOf([card(1, { engineerId: 1, day: TOMORROW, slot: "09:00-11:00" })]);
  const { lines } = linesTo(board.booked, { engineerId: null }, arrange(board, [], "saving"), board);
  expect(arrange(board, lines, "saving").tray).toMatchObject([
    { engineerId: null, day: TOMORROW, slot: "09:00-11:00" },
  ]);
});

test("a proposed visit goes when its call does, unless the board could not have shown that call", () => {
  const lineOf = (each) => ({ card: each, move: { callId: each.callId, ...RAVI_TODAY } });
  const lines = [
    card(1),
    card(2),
    card(3, { engineerId: 1, day: TOMORROW }),
    card(4, { engineerId: 1, day: "2026-04-22" }),
  ].map(lineOf);
  const proposed = (board) => ids(laneAt(arrange(board, lines, "proposed"), RAVI_TODAY)).sort();
  expect(proposed(boardOf([], [card(1)]))).toEqual([1, 4]);
  expect(proposed({ ...boardOf([], [card(1)]), unplannedCount: 1500 })).toEqual([1, 2, 4]);
});
