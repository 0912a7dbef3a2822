// Safe in the browser.

import { allows, areaKey, type Coverage, type CrewMember, routeKey, type Work } from "./coverage";
import type { Demand } from "./demand";

export const RECENT_DAYS = 30;

/** Work that nobody covers, told by as little as explains it: an area, a product, a brand, or several together. */
export type Gap = {
  /** Both parts are null for calls that name no area. */
  area?: Pick<Work, "pincode" | "route">;
  productId?: number;
  brandId?: number;
  open: number;
  recent: number;
};

type Lack = Omit<Gap, "open" | "recent">;

/** Indexed, since thousands of kinds of work meet hundreds of engineers. */
function finderByArea(all: Coverage[]): (work: Work) => Coverage[] {
  const covering = new Map<string, Coverage[]>();
  for (const coverage of all) {
    const keys = [...coverage.pincodes, ...coverage.routes.map((route) => `route ${routeKey(route)}`)];
    for (const key of keys.length > 0 ? keys : ["anywhere"])
      covering.set(key, [...(covering.get(key) ?? []), coverage]);
  }
  return ({ pincode, route }) =>
    ["anywhere", pincode ?? "", `route ${routeKey(route ?? "")}`].flatMap((key) => covering.get(key) ?? []);
}

/** A call can lack in several ways at once, and mending one would not be enough. */
function lacksOf(work: Work, all: Coverage[], local: Coverage[]): Lack[] {
  const { pincode, route, productId, brandId } = work;
  const takesProduct = ({ productIds }: Coverage): boolean => allows(productIds, productId);
  const takesBrand = ({ brandIds }: Coverage): boolean => allows(brandIds, brandId);
  if (local.some((coverage) => takesProduct(coverage) && takesBrand(coverage))) return [];
  const area = { pincode, route: route?.trim() || null };
  const whole: Lack[] = [
    ...(local.length === 0 ? [{ area }] : []),
    ...(all.some(takesProduct) ? [] : [{ productId }]),
    ...(all.some(takesBrand) ? [] : [{ brandId }]),
  ];
  if (whole.length > 0) return whole;
  if (!local.some(takesProduct)) return [{ area, productId }];
  return [local.some(takesBrand) ? { area, productId, brandId } : { area, brandId }];
}

/** Those with most open calls first. Before anyone has coverage, there is nothing worth listing. */
export function findGaps(crew: CrewMember[], demand: Demand[]): Gap[] {
  const saved = crew.flatMap(({ active, coverage }) => (active && coverage ? coverage : []));
  if (saved.length === 0) return [];
  const working = saved.filter(({ dailyCapacity, weeklyOff }) => dailyCapacity > 0 && weeklyOff.length < 7);
  const inArea = finderByArea(working);
  const gaps = new Map<string, Gap>();
  for (const kind of demand) {
    for (const lack of lacksOf(kind, working, inArea(kind))) {
      const key = JSON.stringify([lack.area && areaKey(lack.area), lack.productId, lack.brandId]);
      const gap = gaps.get(key) ?? { ...lack, open: 0, recent: 0 };
      gaps.set(key, { ...gap, open: gap.open + kind.open, recent: gap.recent + kind.recent });
    }
  }
  return [...gaps.values()].sort((a, b) => b.open - a.open || b.recent - a.recent);
}
