"use server";

import { issueContractInvoice } from "@/lib/money/contracts/bill-contract";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Outcome, performOnce } from "@/lib/web/action";

export async function issueContractInvoiceAction(
  input: Parameters<typeof issueContractInvoice>[1],
  key: string,
): Promise<Outcome<Invoice>> {
  return performOnce(issueContractInvoice, input, key);
}
