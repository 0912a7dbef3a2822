// Safe in the browser.

import type { Day } from "@/lib/values/day";
import type { Cover } from "./cover";

export type ApplianceCall = { id: number; callNumber: string | null; callDate: Day };

/** Each detail is from the latest call or contract that has it. */
export type Appliance = {
  /** Tells it from the customer's others. It may change with their next call. */
  key: string;
  brandId: number;
  brand: string;
  productId: number;
  product: string;
  modelNumber: string | null;
  indoorSerial: string | null;
  outdoorSerial: string | null;
  purchaseDate: Day | null;
  /** The last day of the brand's warranty, if the purchase date is known. */
  warrantyEnds: Day | null;
  cover: Cover | null;
  /** Null when nothing is known. */
  standing: keyof typeof STANDINGS | null;
  /** The Warranty Terms for a new call. */
  warrantyId: number | null;
  /** Latest first. */
  calls: ApplianceCall[];
  /** The call that says most about it. */
  bestCallId: number | null;
};

/** The names that these Warranty Terms have in a new centre. */
export const STANDINGS = { contract: "AMC", inWarranty: "In Warranty", outOfWarranty: "Out of Warranty" };
