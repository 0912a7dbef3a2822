import type { Day } from "@/lib/values/day";

/** A call matches a pincode or a route, and both empty means anywhere. No products or brands means any. */
export type Coverage = {
  pincodes: string[];
  routes: string[];
  productIds: number[];
  brandIds: number[];
  dailyCapacity: number;
  /** ISO weekdays: Monday is 1. */
  weeklyOff: number[];
};

export type Leave = { id: number; from: Day; to: Day };

export type CrewMember = {
  id: number;
  /** With his mobile after it, if he has a namesake. */
  name: string;
  phone: string;
  active: boolean;
  coverage: Coverage | null;
  leave: Leave[];
};

/** What coverage asks of a call. */
export type Work = { pincode: string | null; route: string | null; productId: number; brandId: number };

export type Uncovered = "area" | "product" | "brand";
export type Absence = "leave" | "weeklyOff";

/** Routes are typed freely, so case and spacing do not tell them apart. */
export function routeKey(route: string): string {
  return route.trim().replace(/\s+/g, " ").toLowerCase();
}

/** Calls with the same key are in one area. It is empty for a call with neither pincode nor route. */
export function areaKey({ pincode, route }: Pick<Work, "pincode" | "route">): string {
  return pincode ?? routeKey(route ?? "");
}

function coversArea({ pincodes, routes }: Coverage, { pincode, route }: Work): boolean {
  if (pincodes.length + routes.length === 0) return true;
  if (pincode !== null && pincodes.includes(pincode)) return true;
  return route !== null && routes.some((covered) => routeKey(covered) === routeKey(route));
}

export const allows = (ids: number[], id: number): boolean => ids.length === 0 || ids.includes(id);

/** What of this work lies outside the coverage. */
export function uncovered(coverage: Coverage, work: Work): Uncovered[] {
  const missing: Uncovered[] = [];
  if (!coversArea(coverage, work)) missing.push("area");
  if (!allows(coverage.productIds, work.productId)) missing.push("product");
  if (!allows(coverage.brandIds, work.brandId)) missing.push("brand");
  return missing;
}

export function isoWeekday(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

export function absence(
  { coverage, leave }: Pick<CrewMember, "coverage" | "leave">,
  day: Day,
): Absence | null {
  if (leave.some(({ from, to }) => from <= day && day <= to)) return "leave";
  return coverage?.weeklyOff.includes(isoWeekday(day)) ? "weeklyOff" : null;
}
