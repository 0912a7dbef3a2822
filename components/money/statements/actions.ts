"use server";

import { markCommissionPaid } from "@/lib/money/statements/commissions";
import { type Outcome, performOnce } from "@/lib/web/action";

export async function markPaidAction(
  input: Parameters<typeof markCommissionPaid>[1],
  key: string,
): Promise<Outcome<void>> {
  return performOnce(markCommissionPaid, input, key);
}
