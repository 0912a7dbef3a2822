// Safe in the browser.

import type { Requirement } from "./requirement";

export type Ticks = Record<Requirement, boolean>;

/** A null brand or service type means any. */
export type FinishingRule = Ticks & { id: number; brand: string | null; serviceType: string | null };

export const REQUIREMENT_LABELS: Record<Requirement, string> = {
  serial: "Serial",
  photo: "Photo",
  code: "Closure code",
  signature: "Signature",
};

export function describeRule({ brand, serviceType }: FinishingRule): string {
  return `${brand ?? "Any brand"} · ${serviceType ?? "Any service type"}`;
}
