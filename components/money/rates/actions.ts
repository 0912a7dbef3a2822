"use server";

import { type Applied, applyRates } from "@/lib/money/rates/apply-rates";
import { addRate, removeRate, type SavedRate } from "@/lib/money/rates/save-rate";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function addRateAction(
  input: Parameters<typeof addRate>[1],
  key: string,
): Promise<Outcome<SavedRate>> {
  return performOnce(addRate, input, key);
}

export async function removeRateAction(id: number): Promise<Outcome<unknown>> {
  return perform(removeRate, { id });
}

export async function applyRatesAction(
  input: Parameters<typeof applyRates>[1],
  key: string,
): Promise<Outcome<Applied>> {
  return performOnce(applyRates, input, key);
}
