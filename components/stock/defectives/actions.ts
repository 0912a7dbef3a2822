"use server";

import { cancelChallan, createChallan } from "@/lib/stock/defectives/challans";
import {
  settleDefectives,
  takeDefectiveBack,
  takeDefectives,
} from "@/lib/stock/defectives/change-defectives";
import type { Challan, Defective } from "@/lib/stock/defectives/defective";
import { setReturnDays } from "@/lib/stock/defectives/list-defectives";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function takeDefectivesAction(ids: number[], key: string): Promise<Outcome<Defective[]>> {
  return performOnce(takeDefectives, { ids }, key);
}

export async function settleDefectivesAction(
  input: Parameters<typeof settleDefectives>[1],
  key: string,
): Promise<Outcome<Defective[]>> {
  return performOnce(settleDefectives, input, key);
}

export async function takeDefectiveBackAction(
  input: Parameters<typeof takeDefectiveBack>[1],
): Promise<Outcome<Defective[]>> {
  return perform(takeDefectiveBack, input);
}

export async function createChallanAction(
  ids: number[],
  carrier: string,
  key: string,
): Promise<Outcome<Challan>> {
  return performOnce(createChallan, { ids, carrier }, key);
}

export async function cancelChallanAction(id: number): Promise<Outcome<Challan>> {
  return perform(cancelChallan, { id });
}

export async function setReturnDaysAction(brandId: number, days: string): Promise<Outcome<{ days: number }>> {
  return perform(setReturnDays, { brandId, days });
}
