// Safe in the browser.

import { type Coverage, isoWeekday } from "./coverage";
import { MOST_A_DAY, MOST_LISTED, USUAL_CAPACITY } from "./named";

export const LEARNT_DAYS = 90;

export type Trait = "pincode" | "route" | "product" | "brand" | "day";

/** For each trait, how many calls had each of its values. A route counts only where there is no pincode. */
export type Tallies = Record<Trait, Map<string, number>>;

/** Once is a stray. */
const TWICE = 2;
const FEWEST_CALLS = 3;
/** Of his calls, for an area to be his. */
const AREA_SHARE = 0.02;
/** Of the calls that he would have had if they were dealt out blindly, for a product or brand to be his. */
const FAIR_SHARE = 0.2;
/** With fewer than this due to him, having had none of a product or brand says nothing. */
const TOO_RARE_TO_TELL = 5;
const BUSY_DAY = 0.9;
const FEWEST_WEEKS = 4;

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);

export const callsIn = ({ product }: Tallies): number => sum(product.values());

/** A quiet area is his too if most of its calls are. */
function usualAreas(own: Tallies, centre: Tallies, trait: "pincode" | "route"): string[] {
  const often = AREA_SHARE * callsIn(own);
  return [...own[trait]]
    .filter(
      ([area, calls]) => calls >= TWICE && (calls >= often || 2 * calls > (centre[trait].get(area) ?? 0)),
    )
    .map(([area]) => area)
    .slice(0, MOST_LISTED);
}

/** Empty, which means any, if he takes all but a few rarities. Null if he has had nothing twice. */
function usualIds(own: Tallies, centre: Tallies, trait: "product" | "brand"): number[] | null {
  const share = callsIn(own) / callsIn(centre);
  const values = [...centre[trait]].map(([id, calls]) => {
    const due = calls * share;
    return { id: Number(id), due, taken: (own[trait].get(id) ?? 0) >= Math.max(TWICE, FAIR_SHARE * due) };
  });
  const missed = values.filter(({ taken }) => !taken).map(({ due }) => due);
  if (missed.length === values.length) return null;
  const takesAll = sum(missed) <= callsIn(own) / 10 && missed.every((due) => due < TOO_RARE_TO_TELL);
  return takesAll ? [] : values.flatMap(({ id, taken }) => (taken ? id : [])).slice(0, MOST_LISTED);
}

/** What he did on a busy day, but not on his very busiest. */
function capacityOf({ day }: Tallies): number {
  const loads = [...day.values()].sort((a, b) => a - b);
  return Math.min(MOST_A_DAY, loads[Math.ceil(BUSY_DAY * loads.length) - 1] ?? USUAL_CAPACITY);
}

/** The weekdays that he hardly ever worked, while he worked the others week after week. */
function daysOff({ day }: Tallies): number[] {
  const weekdays = [1, 2, 3, 4, 5, 6, 7];
  const worked = [...day.keys()].map(isoWeekday);
  const weeks = weekdays.map((weekday) => worked.filter((each) => each === weekday).length);
  const usual = weeks.toSorted((a, b) => a - b)[3] ?? 0;
  return usual < FEWEST_WEEKS ? [] : weekdays.filter((_, index) => (weeks[index] ?? 0) <= usual / 6);
}

/** The coverage that an engineer's calls show, or null if they are too few or too scattered to show one. */
export function habitsOf(own: Tallies, centre: Tallies): Coverage | null {
  const calls = callsIn(own);
  if (calls < FEWEST_CALLS) return null;
  // Where most calls name no area, any list of areas would keep him from his own work.
  const hasAreas = 2 * sum([...own.pincode.values(), ...own.route.values()]) >= calls;
  const pincodes = hasAreas ? usualAreas(own, centre, "pincode") : [];
  const routes = hasAreas ? usualAreas(own, centre, "route") : [];
  const [productIds, brandIds] = [usualIds(own, centre, "product"), usualIds(own, centre, "brand")];
  if (!productIds || (hasAreas && pincodes.length + routes.length === 0)) return null;
  const week = { dailyCapacity: capacityOf(own), weeklyOff: daysOff(own) };
  return { pincodes, routes, productIds, brandIds: brandIds ?? [], ...week };
}
