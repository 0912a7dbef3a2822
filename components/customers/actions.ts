"use server";

import type { Consent } from "@/lib/customers/answers";
import { deleteCustomer, setCustomerActive } from "@/lib/customers/change-customer";
import { recordConsent } from "@/lib/customers/consent";
import type { Customer } from "@/lib/customers/customer";
import { type Outcome, perform } from "@/lib/web/action";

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
