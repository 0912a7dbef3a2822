"use server";

import { type HandInLine, recordHandIns, reverseHandIn } from "@/lib/money/settlements/hand-in";
import type { Money } from "@/lib/values/money";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function recordHandInsAction(
  lines: HandInLine[],
  key: string,
): Promise<Outcome<{ calls: number; amount: Money }>> {
  return performOnce(recordHandIns, { lines }, key);
}

export async function reverseHandInAction(id: number): Promise<Outcome<void>> {
  return perform(reverseHandIn, { id });
}
