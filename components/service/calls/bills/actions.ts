"use server";

import { decideEstimate } from "@/lib/money/estimates/decide-estimate";
import type { Estimate } from "@/lib/money/estimates/estimate";
import { saveEstimate } from "@/lib/money/estimates/save-estimate";
import { cancelInvoice } from "@/lib/money/invoices/cancel-invoice";
import { creditInvoice } from "@/lib/money/invoices/credit-invoice";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { issueInvoice } from "@/lib/money/invoices/issue-invoice";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function saveEstimateAction(
  input: Parameters<typeof saveEstimate>[1],
  key: string,
): Promise<Outcome<Estimate>> {
  return performOnce(saveEstimate, input, key);
}

export async function decideEstimateAction(
  input: Parameters<typeof decideEstimate>[1],
): Promise<Outcome<Estimate>> {
  return perform(decideEstimate, input);
}

export async function issueInvoiceAction(
  input: Parameters<typeof issueInvoice>[1],
  key: string,
): Promise<Outcome<Invoice>> {
  return performOnce(issueInvoice, input, key);
}

export async function cancelInvoiceAction(id: number, reason: string): Promise<Outcome<Invoice>> {
  return perform(cancelInvoice, { id, reason });
}

export async function creditInvoiceAction(
  input: Parameters<typeof creditInvoice>[1],
  key: string,
): Promise<Outcome<Invoice>> {
  return performOnce(creditInvoice, input, key);
}
