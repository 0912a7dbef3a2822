"use server";

import { decideAsk } from "@/lib/care/asks/decide-ask";
import { markCalledBack } from "@/lib/care/ratings/rate-job";
import { type Outcome, perform } from "@/lib/web/action";

export async function decideAskAction(input: Parameters<typeof decideAsk>[1]): Promise<Outcome<unknown>> {
  return perform(decideAsk, input);
}

export async function markCalledBackAction(
  input: Parameters<typeof markCalledBack>[1],
): Promise<Outcome<unknown>> {
  return perform(markCalledBack, input);
}
