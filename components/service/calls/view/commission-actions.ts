"use server";

import { reverseDatedLine } from "@/lib/money/commissions/reverse";
import { type Outcome, perform } from "@/lib/web/action";

export async function reverseDatedLineAction(id: number): Promise<Outcome<void>> {
  return perform(reverseDatedLine, { id });
}
