"use server";

import { checkPayments } from "@/lib/money/payments/check-payments";
import type { Payment } from "@/lib/money/payments/payment";
import type { CashOnCalls } from "@/lib/money/settlements/cash";
import { recordHandIns, reverseHandIn } from "@/lib/money/settlements/hand-in";
import { settleImportedCash } from "@/lib/money/settlements/imported-cash";
import { reverseSettling } from "@/lib/money/settlements/settlings";
import type { Money } from "@/lib/values/money";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function recordHandInsAction(
  input: Parameters<typeof recordHandIns>[1],
  key: string,
): Promise<Outcome<{ calls: number; amount: Money }>> {
  return performOnce(recordHandIns, input, key);
}

export async function checkPaymentsAction(
  input: Parameters<typeof checkPayments>[1],
  key: string,
): Promise<Outcome<Payment[]>> {
  return performOnce(checkPayments, input, key);
}

export async function reverseHandInAction(id: number, key: string): Promise<Outcome<void>> {
  return performOnce(reverseHandIn, { id }, key);
}

export async function settleImportedCashAction(
  input: Parameters<typeof settleImportedCash>[1],
  key: string,
): Promise<Outcome<CashOnCalls>> {
  return performOnce(settleImportedCash, input, key);
}

export async function reverseSettlingAction(id: number): Promise<Outcome<void>> {
  return perform(reverseSettling, { id });
}
