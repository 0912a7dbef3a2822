"use server";

import { issueBrandInvoice } from "@/lib/money/brand-invoices/issue-brand-invoice";
import { previewPayouts } from "@/lib/money/commissions/due";
import { payCommissions } from "@/lib/money/commissions/pay";
import type { Payout, Reckoning } from "@/lib/money/commissions/payout";
import { reversePayout } from "@/lib/money/commissions/reverse";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

/** An action, so that it waits for the cells that are still being saved. */
export async function previewPayoutsAction(
  input: Parameters<typeof previewPayouts>[1],
): Promise<Outcome<Reckoning[]>> {
  return perform(previewPayouts, input);
}

export async function payAction(
  input: Parameters<typeof payCommissions>[1],
  key: string,
): Promise<Outcome<Payout[]>> {
  return performOnce(payCommissions, input, key);
}

export async function issueBrandInvoiceAction(
  input: Parameters<typeof issueBrandInvoice>[1],
  key: string,
): Promise<Outcome<Invoice>> {
  return performOnce(issueBrandInvoice, input, key);
}

export async function reversePayoutAction(id: number, key: string): Promise<Outcome<Payout>> {
  return performOnce(reversePayout, { id }, key);
}
