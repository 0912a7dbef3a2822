"use server";

import type { Service } from "@/lib/money/billing/billing";
import type { BillingSetUp } from "@/lib/money/billing/read-billing";
import { saveBilling } from "@/lib/money/billing/save-billing";
import { createService, deleteService, updateService } from "@/lib/money/billing/services";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function saveBillingAction(
  input: Parameters<typeof saveBilling>[1],
): Promise<Outcome<BillingSetUp>> {
  return perform(saveBilling, input);
}

export async function createServiceAction(
  input: Parameters<typeof createService>[1],
  key: string,
): Promise<Outcome<Service>> {
  return performOnce(createService, input, key);
}

export async function updateServiceAction(
  input: Parameters<typeof updateService>[1],
): Promise<Outcome<Service>> {
  return perform(updateService, input);
}

export async function deleteServiceAction(id: number): Promise<Outcome<{ removed: boolean }>> {
  return perform(deleteService, { id });
}
