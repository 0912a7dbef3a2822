"use server";

import { type MarkedLeave, markLeave, removeLeave } from "@/lib/service/coverage/leave";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function markLeaveAction(
  input: Parameters<typeof markLeave>[1],
  key: string,
): Promise<Outcome<MarkedLeave>> {
  return performOnce(markLeave, input, key);
}

export async function removeLeaveAction(id: number): Promise<Outcome<unknown>> {
  return perform(removeLeave, { id });
}
