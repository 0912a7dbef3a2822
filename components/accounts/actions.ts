"use server";

import { createFirstAdmin } from "@/lib/accounts/first-admin";
import { type Outcome, perform } from "@/lib/web/action";

export async function createFirstAdminAction(
  input: Parameters<typeof createFirstAdmin>[1],
): Promise<Outcome<void>> {
  return perform(createFirstAdmin, input);
}
