"use server";

import { answerEstimate } from "@/lib/money/estimates/estimate-page";
import { type Outcome, perform } from "@/lib/web/action";
import { asVisitor } from "@/lib/web/visitor";

export async function answerEstimateAction(
  input: Parameters<typeof answerEstimate>[1],
): Promise<Outcome<void>> {
  return asVisitor({ byLink: true }, () => perform(answerEstimate, input));
}
