// Safe in the browser.

import type { Money } from "@/lib/values/money";
import { formatQuantity, type Unit } from "@/lib/values/quantity";

export const OWNERS = ["centre", "brand"] as const;
export type Owner = (typeof OWNERS)[number];

export const OWNER_LABELS: Record<Owner, string> = { centre: "Ours", brand: "Brand's" };

/** How much of a part, by whose it is. A brand can own only its own parts. */
export type Holding = Record<Owner, number>;

export type PartName = { id: number; code: string; name: string; unit: Unit | null; brand: string | null };

export type Part = PartName & {
  version: number;
  brandId: number | null;
  hsn: string | null;
  gstRate: number | null;
  /** Only for those who keep the accounts. */
  cost?: Money | null;
  price: Money | null;
  reorderLevel: number | null;
  returnable: boolean;
  active: boolean;
  inStore: Holding;
  /** What of that is not set aside for a call. */
  free: Holding;
  withEngineers: number;
};

export const PART_LABELS = {
  code: "Code",
  name: "Name",
  brandId: "Brand",
  unit: "Unit",
  hsn: "HSN",
  gstRate: "GST rate",
  cost: "Cost",
  price: "Price",
  reorderLevel: "Reorder level",
  returnable: "Defective goes back",
} as const;

/** "Fan motor × 2", "R32 gas × 0.75 kg". */
export const describeQuantity = (name: string, quantity: number, unit: Unit | null = null): string =>
  `${name} × ${formatQuantity(quantity, unit)}`;
