import type { customers } from "@/db/schema/customers";
import { Refusal } from "@/lib/platform/access/refusal";

type Stored = typeof customers.$inferSelect;

export type Customer = Omit<Stored, "importId" | "correctedAt" | "mainMobile" | "createdAt"> & {
  createdAt: string;
};

export const customerNotFound = (): Refusal =>
  new Refusal("notFound", "This customer does not exist. They may have been deleted.");

export function toCustomer(stored: Stored | undefined): Customer {
  if (!stored) throw customerNotFound();
  const { importId: _, correctedAt: __, mainMobile: ___, createdAt, ...customer } = stored;
  return { ...customer, createdAt: createdAt.toISOString() };
}
