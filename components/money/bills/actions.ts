"use server";

import { recordBrandReceipt, reverseBrandReceipt } from "@/lib/money/brand-invoices/settle";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function recordBrandReceiptAction(
  input: Parameters<typeof recordBrandReceipt>[1],
  key: string,
): Promise<Outcome<Invoice>> {
  return performOnce(recordBrandReceipt, input, key);
}

export async function reverseBrandReceiptAction(id: number): Promise<Outcome<Invoice>> {
  return perform(reverseBrandReceipt, { id });
}
