import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import type { Appliance } from "@/lib/directory/appliances/appliance";
import type { Cover } from "@/lib/directory/appliances/cover";
import { formatDay } from "@/lib/values/day";

const BADGES = {
  contract: { label: "Under contract", tone: "success" },
  inWarranty: { label: "In warranty", tone: "primary" },
  outOfWarranty: { label: "Out of warranty", tone: "neutral" },
} as const;

export function CoverBadge({ appliance: { standing } }: { appliance: Appliance }): ReactElement | null {
  return standing && <Badge tone={BADGES[standing].tone}>{BADGES[standing].label}</Badge>;
}

/** What tells it from another of its brand and product. */
export function applianceFacts({
  modelNumber,
  indoorSerial,
  outdoorSerial,
  purchaseDate,
}: Appliance): string {
  const serials = [indoorSerial, outdoorSerial].filter(Boolean).join(" / ");
  return [modelNumber, serials || "No serial noted", purchaseDate && `Bought ${formatDay(purchaseDate)}`]
    .filter(Boolean)
    .join(" · ");
}

/** Follows the contract's number. */
export function coverTerms({ planName, to, partsCovered }: Cover): string {
  const plan = planName ? `(${planName}) ` : "";
  return `${plan}until ${formatDay(to)}. Parts are ${partsCovered ? "covered" : "not covered"}.`;
}

export const APPLIANCE_FIELDS = [
  "brandId",
  "productId",
  "modelNumber",
  "indoorSerial",
  "outdoorSerial",
  "purchaseDate",
  "warrantyId",
] as const;

type ApplianceValues = Pick<Appliance, (typeof APPLIANCE_FIELDS)[number]>;

/** What it gives a new call. */
export function applianceValues(appliance: Appliance): ApplianceValues {
  return Object.fromEntries(APPLIANCE_FIELDS.map((field) => [field, appliance[field]])) as ApplianceValues;
}
