"use server";

import type { Proposal } from "@/lib/service/planning/proposal";
import { proposePlan } from "@/lib/service/planning/propose-plan";
import type { Move } from "@/lib/service/visits/inputs";
import { confirmPlan, type Moved, moveVisits } from "@/lib/service/visits/move-visits";
import { type Undone, undoDispatch } from "@/lib/service/visits/undo-dispatch";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function proposePlanAction(
  input: Parameters<typeof proposePlan>[1],
): Promise<Outcome<Proposal>> {
  return perform(proposePlan, input);
}

export async function confirmPlanAction(moves: Move[], key: string): Promise<Outcome<Moved>> {
  return performOnce(confirmPlan, { visits: moves }, key);
}

export async function moveVisitsAction(moves: Move[], key: string): Promise<Outcome<Moved>> {
  return performOnce(moveVisits, { visits: moves }, key);
}

export async function undoDispatchAction(id: number, key: string): Promise<Outcome<Undone>> {
  return performOnce(undoDispatch, { id }, key);
}
