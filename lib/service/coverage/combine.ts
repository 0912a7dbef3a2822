import type { Coverage } from "./coverage";
import { tidyCoverage } from "./store";

/** Pincodes and routes go together: emptying one each would mean anywhere. */
const PARTS = [
  ["pincodes", "routes"],
  ["productIds"],
  ["brandIds"],
  ["dailyCapacity"],
  ["weeklyOff"],
] as const;

type Part = (typeof PARTS)[number];

function partOf(coverage: Coverage, part: Part): Partial<Coverage> {
  const tidy = tidyCoverage(coverage);
  return Object.fromEntries(part.map((field) => [field, tidy[field]]));
}

const differ = (a: Coverage, b: Coverage, part: Part): boolean =>
  JSON.stringify(partOf(a, part)) !== JSON.stringify(partOf(b, part));

/** Lays the parts that an editor changed over what is saved. `clashes` if a colleague changed one of them too. */
export function combine(
  shown: Coverage,
  edited: Coverage,
  saved: Coverage,
): { wanted: Coverage; clashes: boolean } {
  const changed = PARTS.filter((part) => differ(shown, edited, part));
  return {
    wanted: Object.assign({}, saved, ...changed.map((part) => partOf(edited, part))),
    clashes: changed.some((part) => differ(shown, saved, part) && differ(edited, saved, part)),
  };
}
