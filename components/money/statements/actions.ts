"use server";

import { markCommissionPaid } from "@/lib/money/statements/commissions";
import { type Outcome, perform } from "@/lib/web/action";

export async function markPaidAction(
  input: Parameters<typeof markCommissionPaid>[1],
): Promise<Outcome<void>> {
  return perform(markCommissionPaid, input);
}
