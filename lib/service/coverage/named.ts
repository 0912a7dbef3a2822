// Safe in the browser.

import type { Coverage } from "./coverage";

/** A coverage as people and scripts know it: products and brands by name. */
export type NamedCoverage = Omit<Coverage, "productIds" | "brandIds"> & {
  products: string[];
  brands: string[];
};

export type Named = { id: number; name: string; active: boolean };

/** Every product and brand, by name. */
export type Catalogue = { products: Named[]; brands: Named[] };

export const MOST_LISTED = 1000;
export const MOST_A_DAY = 200;
export const USUAL_CAPACITY = 8;

const namesOf = (all: Named[], ids: number[]): string[] =>
  all.filter(({ id }) => ids.includes(id)).map(({ name }) => name);

export function nameCoverage(coverage: Coverage, catalogue: Catalogue): NamedCoverage {
  const { pincodes, routes, productIds, brandIds, dailyCapacity, weeklyOff } = coverage;
  const [products, brands] = [namesOf(catalogue.products, productIds), namesOf(catalogue.brands, brandIds)];
  return { pincodes, routes, products, brands, dailyCapacity, weeklyOff };
}
