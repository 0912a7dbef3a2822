"use server";

import { after } from "next/server";
import type { Call } from "@/lib/calls/call";
import { createCall } from "@/lib/calls/create-call";
import { nextCallNumber } from "@/lib/calls/next-call-number";
import { updateCall } from "@/lib/calls/update-call";
import { sweep } from "@/lib/media/sweep";
import { type Outcome, perform } from "@/lib/web/action";

export async function createCallAction(input: Parameters<typeof createCall>[1]): Promise<Outcome<Call>> {
  after(sweep);
  return perform(createCall, input);
}

export async function updateCallAction(input: Parameters<typeof updateCall>[1]): Promise<Outcome<Call>> {
  after(sweep);
  return perform(updateCall, input);
}

export async function nextCallNumberAction(): Promise<Outcome<string>> {
  return perform(nextCallNumber, {});
}
