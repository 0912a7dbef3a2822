"use server";

import { deleteCustomer, setCustomerActive } from "@/lib/care/profiles/change-customer";
import { correctCustomer } from "@/lib/care/profiles/correct-customer";
import { mergeCustomers, separateNumber, setMainNumber } from "@/lib/care/profiles/merge-customers";
import type { Consent } from "@/lib/directory/customers/answers";
import { recordConsent } from "@/lib/directory/customers/consent";
import type { Customer } from "@/lib/directory/customers/customer";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function setCustomerActiveAction(id: number, active: boolean): Promise<Outcome<Customer>> {
  return perform(setCustomerActive, { id, active });
}

export async function deleteCustomerAction(id: number): Promise<Outcome<void>> {
  return perform(deleteCustomer, { id });
}

export async function recordConsentAction(
  input: Parameters<typeof recordConsent>[1] & { seen: string | null },
): Promise<Outcome<Consent | null>> {
  return perform(recordConsent, input);
}

export async function correctCustomerAction(
  input: Parameters<typeof correctCustomer>[1],
): Promise<Outcome<Customer>> {
  return perform(correctCustomer, input);
}

type OfNumber = { id: number; mobile: string };

export async function mergeCustomersAction(input: OfNumber, key: string): Promise<Outcome<Customer>> {
  return performOnce(mergeCustomers, input, key);
}

export async function separateNumberAction(input: OfNumber): Promise<Outcome<Customer>> {
  return perform(separateNumber, input);
}

export async function setMainNumberAction(input: OfNumber): Promise<Outcome<Customer>> {
  return perform(setMainNumber, input);
}
