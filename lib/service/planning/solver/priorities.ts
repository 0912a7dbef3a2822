import type { Way } from "./network";

/** What it costs to send one call this way. Costs are whole numbers, so the solver's answers are exact. */
export type Priority = (way: Way, job: Way["batch"]["like"]) => number;

/** Most important first. Each only chooses among the plans that are best by all before it. */
export const PRIORITIES: Priority[] = [
  // The most calls. Placing one never costs two others, so this can also favour those that are late already.
  ({ to }, { late, urgency }) => (to ? 0 : 1 + (late ? urgency : 0)),
  // The most due times met.
  ({ day }, { lastDay }) => (lastDay !== null && (day === null || day > lastDay) ? 1 : 0),
  // Those left over are the last to fall due.
  ({ to }, { urgency }) => (to ? 0 : urgency),
  // Earlier days fill first.
  ({ wait }) => wait,
  // The soonest due get the earlier days.
  ({ wait }, { urgency }) => wait * urgency,
  // The same engineer returns.
  ({ to }) => (to && "shift" in to ? -1 : 0),
];
