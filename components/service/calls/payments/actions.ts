"use server";

import { recordContractPayment, recordContractRefund } from "@/lib/money/contracts/pay-contract";
import { checkPayments } from "@/lib/money/payments/check-payments";
import type { Payment } from "@/lib/money/payments/payment";
import { recordPayment, recordRefund } from "@/lib/money/payments/record-payment";
import { reversePayment } from "@/lib/money/payments/reverse-payment";
import { type Outcome, performOnce } from "@/lib/web/action";

type Entered = Parameters<typeof recordPayment>[1] | Parameters<typeof recordContractPayment>[1];

export async function recordPaymentAction(input: Entered, key: string): Promise<Outcome<Payment>> {
  return "contractId" in input
    ? performOnce(recordContractPayment, input, key)
    : performOnce(recordPayment, input, key);
}

export async function recordRefundAction(input: Entered, key: string): Promise<Outcome<Payment>> {
  return "contractId" in input
    ? performOnce(recordContractRefund, input, key)
    : performOnce(recordRefund, input, key);
}

export async function reversePaymentAction(
  input: Parameters<typeof reversePayment>[1],
  key: string,
): Promise<Outcome<Payment>> {
  return performOnce(reversePayment, input, key);
}

export async function checkPaymentAction(
  input: Parameters<typeof checkPayments>[1],
  key: string,
): Promise<Outcome<Payment[]>> {
  return performOnce(checkPayments, input, key);
}
