"use server";

import { correctSource, forgetSource } from "@/lib/transfer/imports/sources/manage";
import { type Outcome, perform } from "@/lib/web/action";

export async function correctSourceAction(
  input: Parameters<typeof correctSource>[1],
): Promise<Outcome<void>> {
  return perform(correctSource, input);
}

export async function forgetSourceAction(id: number): Promise<Outcome<void>> {
  return perform(forgetSource, { id });
}
