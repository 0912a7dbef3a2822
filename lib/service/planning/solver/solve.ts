import type { Highs } from "highs";
import type { Decisions, Morning } from "../morning";
import { explain } from "./explain";
import { findBestFlow } from "./flow";
import { buildNetwork } from "./network";
import { stateProblem } from "./problem";
import { seat } from "./seating";
import { tidy } from "./tidy";

/** The same morning always gives the same decisions. */
export function solve(highs: Highs, morning: Morning): Decisions {
  const decisions: Decisions = new Map();
  if (morning.calls.length === 0) return decisions;
  const network = buildNetwork(stateProblem(morning));
  const guests = seat(network, findBestFlow(highs, network));
  tidy(guests);
  for (const { job, table } of guests) {
    const shift = table.sink?.shift;
    decisions.set(
      job.card.callId,
      shift ? { engineerId: shift.engineerId, day: shift.day } : explain(job, morning),
    );
  }
  return decisions;
}
