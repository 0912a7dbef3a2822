"use server";

import { deleteCustomer, setCustomerActive } from "@/lib/care/profiles/change-customer";
import type { Consent } from "@/lib/directory/customers/answers";
import { recordConsent } from "@/lib/directory/customers/consent";
import type { Customer } from "@/lib/directory/customers/customer";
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
