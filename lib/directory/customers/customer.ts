import type { customers } from "@/db/schema/customers";
import { Refusal } from "@/lib/platform/access/refusal";

type Stored = typeof customers.$inferSelect;

export type Customer = Omit<Stored, "importId" | "correctedAt" | "createdAt"> & { createdAt: string };

export function toCustomer(stored: Stored | undefined): Customer {
  if (!stored) throw new Refusal("notFound", "This customer does not exist. They may have been deleted.");
  const { importId: _, correctedAt: __, createdAt, ...customer } = stored;
  return { ...customer, createdAt: createdAt.toISOString() };
}
