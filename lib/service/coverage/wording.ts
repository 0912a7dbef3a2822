import type { NamedCoverage } from "./named";

/** In ISO order. */
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export function describeAreas({ pincodes, routes }: Pick<NamedCoverage, "pincodes" | "routes">): string {
  return [...pincodes, ...routes].join(", ") || "Anywhere";
}

export function describeWeekdays(weekdays: number[]): string {
  return weekdays.map((weekday) => WEEKDAYS[weekday - 1]?.slice(0, 3)).join(", ");
}

/** "411007, 411014 · Microwave · Any brand · 9 a day · Sun off". */
export function describeCoverage(coverage: NamedCoverage): string {
  const { products, brands, dailyCapacity, weeklyOff } = coverage;
  return [
    describeAreas(coverage),
    products.join(", ") || "Any product",
    brands.join(", ") || "Any brand",
    `${dailyCapacity} a day`,
    ...(weeklyOff.length > 0 ? [`${describeWeekdays(weeklyOff)} off`] : []),
  ].join(" · ");
}
