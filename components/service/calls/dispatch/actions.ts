"use server";

import type { z } from "zod";
import { type Dispatched, dispatchCalls } from "@/lib/service/calls/dispatch";
import { type DispatchWarning, warnOfDispatch } from "@/lib/service/visits/warn-of-dispatch";
import { type Outcome, perform } from "@/lib/web/action";

export async function dispatchCallsAction(
  input: z.input<typeof dispatchCalls.input>,
): Promise<Outcome<Dispatched>> {
  return perform(dispatchCalls, input);
}

// This read is an action because a large selection does not fit in a screen query's address.
export async function warnOfDispatchAction(
  input: z.input<typeof warnOfDispatch.input>,
): Promise<Outcome<DispatchWarning[]>> {
  return perform(warnOfDispatch, input);
}
