"use server";

import { recordVisitStep, setVisitSlot } from "@/lib/service/visits/record-step";
import type { Visit } from "@/lib/service/visits/visit";
import { type Outcome, perform } from "@/lib/web/action";

export async function recordStep(input: Parameters<typeof recordVisitStep>[1]): Promise<Outcome<Visit>> {
  return perform(recordVisitStep, input);
}

export async function setSlot(input: Parameters<typeof setVisitSlot>[1]): Promise<Outcome<Visit>> {
  return perform(setVisitSlot, input);
}
