"use server";

import type { Part } from "@/lib/stock/catalogue/part";
import { createPart, deletePart, updatePart } from "@/lib/stock/catalogue/save-part";
import type { Movement } from "@/lib/stock/ledger/movement";
import { countStock } from "@/lib/stock/store/count";
import { recordMovement } from "@/lib/stock/store/record-movement";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createPartAction(
  input: Parameters<typeof createPart>[1],
  key: string,
): Promise<Outcome<Part>> {
  return performOnce(createPart, input, key);
}

export async function updatePartAction(input: Parameters<typeof updatePart>[1]): Promise<Outcome<Part>> {
  return perform(updatePart, input);
}

export async function deletePartAction(id: number): Promise<Outcome<unknown>> {
  return perform(deletePart, { id });
}

export async function countStockAction(
  input: Parameters<typeof countStock>[1],
  key: string,
): Promise<Outcome<Movement>> {
  return performOnce(countStock, input, key);
}

export async function sendBackAction(
  input: Omit<Parameters<typeof recordMovement>[1], "kind">,
  key: string,
): Promise<Outcome<Movement>> {
  return performOnce(recordMovement, { ...input, kind: "sendBack" }, key);
}

/** A movement is reversed only once, so its id will do for a key. */
export async function reverseMovementAction(id: number): Promise<Outcome<Movement>> {
  return performOnce(reverseMovement, { id }, `movement:${id}`);
}
