import { isoWeekday } from "@/lib/service/coverage/coverage";
import type { Day } from "@/lib/values/day";
import { ENGINEERS } from "./vocabulary";

/** Where an invented engineer goes and what he takes. No products or brands means any. */
export type Beat = {
  routes: string[];
  products: string[];
  brands: string[];
  dailyCapacity: number;
  weeklyOff: number;
};

/** A small area on the edge of town, which nobody has as his own. */
export const OUTSKIRTS = "Barasat";

/** Neighbouring routes. Those of the north make the trips to the outskirts. */
const NORTH = ["Dum Dum", "Shyambazar", "Baguiati"];
const ZONES = [
  ["Salt Lake", "New Town", "Baguiati"],
  ["Behala", "Tollygunge", "Howrah"],
  NORTH,
  ["Garia", "Jadavpur", "Kasba", "Ballygunge"],
];

const AIR_CONDITIONERS = ["Split AC", "Window AC"];
const COOLING = [...AIR_CONDITIONERS, "Refrigerator"];
const HOME = ["Refrigerator", "Washing Machine", "Microwave Oven", "Water Heater"];
/** Each zone has one of each, so that any call has somebody on any day of the week. */
const SKILLS = [COOLING, HOME, [], AIR_CONDITIONERS, HOME, COOLING, []];
const DAYS_OFF = [7, 7, 1, 7, 4, 2, 7];

/** In the order of `ENGINEERS`. */
export const BEATS: Beat[] = ENGINEERS.map((_, index) => {
  const [zone, rank] = [index % ZONES.length, Math.floor(index / ZONES.length)];
  const products = SKILLS[rank] ?? [];
  return {
    routes: ZONES[zone] ?? [],
    products,
    brands: products === AIR_CONDITIONERS && zone % 2 === 0 ? ["Voltas", "Daikin", "Blue Star"] : [],
    dailyCapacity: 6 + ((rank + zone) % 3),
    weeklyOff: DAYS_OFF[rank] ?? 7,
  };
});

type Job = { route: string; product: string; brand: string; day: Day };

const STRAYS = 0.015;

const takes = (names: string[], name: string): boolean => names.length === 0 || names.includes(name);

/** The place in `ENGINEERS` of who went, for a draw from 0 up to 1. Now and then it was someone from elsewhere. */
export function engineerFor({ route, product, brand, day }: Job, draw: number): number {
  const weekday = isoWeekday(day);
  const isStray = draw < STRAYS;
  const fits = ({ routes, products, brands }: Beat): boolean =>
    (route === OUTSKIRTS ? routes === NORTH : routes.includes(route)) &&
    takes(products, product) &&
    takes(brands, brand);
  const able = BEATS.filter((beat) => beat.weeklyOff !== weekday && (isStray || fits(beat)));
  const chosen = able[Math.floor((isStray ? draw / STRAYS : draw) * able.length)];
  return chosen ? BEATS.indexOf(chosen) : 0;
}
