"use server";

import { cancelContract, correctContract, moveService } from "@/lib/care/contracts/change-contract";
import type { Contract, Plan } from "@/lib/care/contracts/contract";
import { createPlan, updatePlan } from "@/lib/care/contracts/plans";
import { renewContract, sellContract } from "@/lib/care/contracts/sell-contract";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createPlanAction(
  input: Parameters<typeof createPlan>[1],
  key: string,
): Promise<Outcome<Plan>> {
  return performOnce(createPlan, input, key);
}

export async function updatePlanAction(input: Parameters<typeof updatePlan>[1]): Promise<Outcome<Plan>> {
  return perform(updatePlan, input);
}

export async function sellContractAction(
  input: Parameters<typeof sellContract>[1],
  key: string,
): Promise<Outcome<Contract>> {
  return performOnce(sellContract, input, key);
}

export async function renewContractAction(
  input: Parameters<typeof renewContract>[1],
  key: string,
): Promise<Outcome<Contract>> {
  return performOnce(renewContract, input, key);
}

export async function moveServiceAction(
  input: Parameters<typeof moveService>[1],
  key: string,
): Promise<Outcome<Contract>> {
  return performOnce(moveService, input, key);
}

export async function correctContractAction(
  input: Parameters<typeof correctContract>[1],
): Promise<Outcome<Contract>> {
  return perform(correctContract, input);
}

export async function cancelContractAction(
  input: Parameters<typeof cancelContract>[1],
  key: string,
): Promise<Outcome<Contract>> {
  return performOnce(cancelContract, input, key);
}
