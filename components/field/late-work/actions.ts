"use server";

import { decideLateWork } from "@/lib/field/late-work/decide-late-work";
import { type Outcome, perform } from "@/lib/web/action";

export async function decideLateWorkAction(
  input: Parameters<typeof decideLateWork>[1],
): Promise<Outcome<unknown>> {
  return perform(decideLateWork, input);
}
