"use server";

import { askForPart, cancelLine } from "@/lib/stock/lines/ask";
import { requestAgain } from "@/lib/stock/lines/order";
import { setAside } from "@/lib/stock/lines/set-aside";
import { issueParts } from "@/lib/stock/store/issue";
import { recordMovement } from "@/lib/stock/store/record-movement";
import { reverseMovement } from "@/lib/stock/store/reverse";
import { takeFromEngineer } from "@/lib/stock/store/take-back";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

type Done = Outcome<unknown>;

export async function askForPartAction(input: Parameters<typeof askForPart>[1], key: string): Promise<Done> {
  return performOnce(askForPart, input, key);
}

export async function cancelLineAction(id: number): Promise<Done> {
  return perform(cancelLine, { id });
}

export async function requestAgainAction(input: Parameters<typeof requestAgain>[1]): Promise<Done> {
  return perform(requestAgain, input);
}

export async function setAsideAction(input: Parameters<typeof setAside>[1], key: string): Promise<Done> {
  return performOnce(setAside, input, key);
}

export async function issuePartsAction(input: Parameters<typeof issueParts>[1], key: string): Promise<Done> {
  return performOnce(issueParts, input, key);
}

export async function takeFromEngineerAction(
  input: Parameters<typeof takeFromEngineer>[1],
  key: string,
): Promise<Done> {
  return performOnce(takeFromEngineer, input, key);
}

export async function recordMovementAction(
  input: Parameters<typeof recordMovement>[1],
  key: string,
): Promise<Done> {
  return performOnce(recordMovement, input, key);
}

export async function reverseMovementAction(id: number, key: string): Promise<Done> {
  return performOnce(reverseMovement, { id }, key);
}
