"use server";

import { sendAsk, withdrawAsk } from "@/lib/care/asks/send-ask";
import { rateJob } from "@/lib/care/ratings/rate-job";
import { type Outcome, perform, performOnce } from "@/lib/web/action";
import { asVisitor } from "@/lib/web/visitor";

export async function sendAskAction(
  input: Parameters<typeof sendAsk>[1],
  key: string,
): Promise<Outcome<void>> {
  return asVisitor({ byLink: true }, () => performOnce(sendAsk, input, key));
}

export async function withdrawAskAction(input: Parameters<typeof withdrawAsk>[1]): Promise<Outcome<void>> {
  return asVisitor({ byLink: true }, () => perform(withdrawAsk, input));
}

export async function rateJobAction(input: Parameters<typeof rateJob>[1]): Promise<Outcome<void>> {
  return asVisitor({ byLink: true }, () => perform(rateJob, input));
}
