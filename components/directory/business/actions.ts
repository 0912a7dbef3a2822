"use server";

import { type Business, saveBusiness } from "@/lib/directory/business/business";
import { type Outcome, perform } from "@/lib/web/action";

export async function saveBusinessAction(
  input: Parameters<typeof saveBusiness>[1],
): Promise<Outcome<Business>> {
  return perform(saveBusiness, input);
}
