"use server";

import { namePart } from "@/lib/stock/lines/ask";
import { orderLines } from "@/lib/stock/lines/order";
import { type Delivery, receiveDelivery } from "@/lib/stock/store/receive";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function namePartAction(input: Parameters<typeof namePart>[1]): Promise<Outcome<unknown>> {
  return perform(namePart, input);
}

export async function orderLinesAction(
  input: Parameters<typeof orderLines>[1],
  key: string,
): Promise<Outcome<unknown>> {
  return performOnce(orderLines, input, key);
}

export async function receiveDeliveryAction(
  input: Parameters<typeof receiveDelivery>[1],
  key: string,
): Promise<Outcome<Delivery>> {
  return performOnce(receiveDelivery, input, key);
}
