"use server";

import type { z } from "zod";
import { type Dispatched, dispatchCalls } from "@/lib/service/calls/dispatch";
import { type Outcome, perform } from "@/lib/web/action";

export async function dispatchCallsAction(
  input: z.input<typeof dispatchCalls.input>,
): Promise<Outcome<Dispatched>> {
  return perform(dispatchCalls, input);
}
