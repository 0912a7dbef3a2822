"use server";

import { after } from "next/server";
import { savedBefore } from "@/components/form/save-key";
import type { Call } from "@/lib/service/calls/call";
import { createCall } from "@/lib/service/calls/create-call";
import { getCall } from "@/lib/service/calls/get-call";
import { nextCallNumber } from "@/lib/service/calls/next-call-number";
import { updateCall } from "@/lib/service/calls/update-call";
import { sweep } from "@/lib/service/media/sweep";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createCallAction(
  input: Parameters<typeof createCall>[1],
  key: string,
): Promise<Outcome<Call>> {
  after(sweep);
  const outcome = await performOnce(createCall, input, key);
  const earlier = outcome.ok ? outcome.repeated && outcome.data : savedBefore<Call>(outcome.problem)?.first;
  if (!earlier) return outcome;
  // The key's answer is from then, and the call may have been deleted since.
  const now = await perform(getCall, { id: earlier.id });
  return now.ok ? outcome : now;
}

export async function updateCallAction(input: Parameters<typeof updateCall>[1]): Promise<Outcome<Call>> {
  after(sweep);
  return perform(updateCall, input);
}

export async function nextCallNumberAction(): Promise<Outcome<string>> {
  return perform(nextCallNumber, {});
}
