import { MAX_PLANNED_CALLS } from "../proposal";
import type { Way } from "./network";
import type { Job } from "./problem";

/** What it costs to send one call this way. Costs are whole numbers, so the solver's answers are exact. */
export type Priority = (way: Way, job: Job) => number;

/** Placing one call never costs two others, so the most are placed even though the late ones are favoured. */
const mostCalls: Priority = ({ day }, { late, urgency }) => (day ? 0 : 1 + (late ? urgency : 0));
const dueTimesMet: Priority = ({ day }, { lastDay }) => (lastDay && (!day || day > lastDay) ? 1 : 0);
const soonestDuePlaced: Priority = ({ day }, { urgency }) => (day ? 0 : urgency);
const earlierDaysFilled: Priority = ({ wait }) => wait;
const soonestDueEarliest: Priority = ({ wait }, { urgency }) => wait * urgency;
const sameEngineer: Priority = ({ returns }) => (returns ? -1 : 0);

/** Most important first. Each only chooses among the plans that are best by all before it. */
export const PRIORITIES: Priority[] = [
  // Two at once is quicker, and one call outweighs every due time.
  (way, job) => mostCalls(way, job) * (MAX_PLANNED_CALLS + 1) + dueTimesMet(way, job),
  soonestDuePlaced,
  earlierDaysFilled,
  soonestDueEarliest,
  sameEngineer,
];
