"use server";

import { changeOwnPassword } from "@/lib/directory/accounts/change-password";
import { createFirstAdmin } from "@/lib/directory/accounts/first-admin";
import { type Outcome, perform, performOnce } from "@/lib/web/action";
import { renewSession } from "@/lib/web/session";

export async function createFirstAdminAction(
  input: Parameters<typeof createFirstAdmin>[1],
  key: string,
): Promise<Outcome<void>> {
  return performOnce(createFirstAdmin, input, key);
}

export async function changeOwnPasswordAction(
  input: Parameters<typeof changeOwnPassword>[1],
): Promise<Outcome<null>> {
  const outcome = await perform(changeOwnPassword, input);
  if (!outcome.ok) return outcome;
  await renewSession(outcome.data);
  return { ok: true, data: null };
}
