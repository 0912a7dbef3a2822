import { readBy } from "@/components/form/rules";
import { type Coverage, routeKey } from "@/lib/service/coverage/coverage";
import { USUAL_CAPACITY } from "@/lib/service/coverage/named";
import { readPincodes } from "@/lib/service/coverage/read-pincodes";

export type CoverageValues = Omit<Coverage, "pincodes" | "routes" | "dailyCapacity"> &
  Record<"pincodes" | "routes" | "dailyCapacity", string>;

function joinEntries(entries: string[]): string {
  return entries.join(entries.some((entry) => /[,;]/.test(entry)) ? "\n" : ", ");
}

/** Commas part routes, except on a line that is a known route as a whole, such as "Sector 5, Salt Lake". */
export function routesIn(text: string, known: string[]): string[] {
  const whole = new Set(known.map(routeKey));
  return text
    .split(/[\n\t]/)
    .flatMap((line) => (whole.has(routeKey(line)) ? line : line.split(/[,;]/)))
    .flatMap((route) => route.trim() || []);
}

export function pincodesIn(text: string): string[] {
  const read = readPincodes(text);
  return "fault" in read ? (text.match(/\d{6}/g) ?? []) : read.pincodes;
}

export const pincodesRule = readBy((text) => {
  const read = readPincodes(text);
  return { text, error: "fault" in read ? read.fault : undefined };
});

export function valuesOf(coverage?: Coverage): CoverageValues {
  return {
    pincodes: joinEntries(coverage?.pincodes ?? []),
    routes: joinEntries(coverage?.routes ?? []),
    productIds: coverage?.productIds ?? [],
    brandIds: coverage?.brandIds ?? [],
    dailyCapacity: String(coverage?.dailyCapacity ?? USUAL_CAPACITY),
    weeklyOff: coverage?.weeklyOff ?? [],
  };
}
