"use server";

import { deleteCall, eraseCall, restoreCall } from "@/lib/calls/bin";
import { type Outcome, perform } from "@/lib/web/action";

export async function deleteCallAction(id: number): Promise<Outcome<void>> {
  return perform(deleteCall, { id });
}

export async function restoreCallAction(id: number): Promise<Outcome<void>> {
  return perform(restoreCall, { id });
}

export async function eraseCallAction(id: number): Promise<Outcome<void>> {
  return perform(eraseCall, { id });
}
