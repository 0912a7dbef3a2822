"use server";

import { after } from "next/server";
import type { Call } from "@/lib/service/calls/call";
import { createCall } from "@/lib/service/calls/create-call";
import { nextCallNumber } from "@/lib/service/calls/next-call-number";
import { updateCall } from "@/lib/service/calls/update-call";
import { sweep } from "@/lib/service/media/sweep";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createCallAction(
  input: Parameters<typeof createCall>[1],
  key: string,
): Promise<Outcome<Call>> {
  after(sweep);
  return performOnce(createCall, input, key);
}

export async function updateCallAction(input: Parameters<typeof updateCall>[1]): Promise<Outcome<Call>> {
  after(sweep);
  return perform(updateCall, input);
}

export async function nextCallNumberAction(): Promise<Outcome<string>> {
  return perform(nextCallNumber, {});
}
