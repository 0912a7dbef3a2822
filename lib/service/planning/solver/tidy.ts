import { Random } from "@/lib/values/random";
import { type Guest, type Party, rise, sit, type Table } from "./seating";

// Each cost is in areas: 1 is one more area in an engineer's day.
const LONGEST_CHAIN = 4;
/** More than any one chain can save in areas. */
const ANOTHER_TRIP = LONGEST_CHAIN + 1;
const OLDEST_LEFT_OVER = 3;
const OLDEST_WAITS_A_DAY = 0.05;
const FULL_LOAD = 0.1;

const TRIES_A_CALL = 1200;
const FEWEST_TRIES = 30_000;
/** The share of tries that may make things worse, to get out of a dead end. */
const WARM_SHARE = 0.8;
const TEMPERATURE = 0.15;

/** What a guest who is standing would add to a table. `heat` falls from 1 to 0 during the search. */
function costAt({ area, customer, age }: Guest, table: Table, heat: number): number {
  const isApart = customer !== null && customer.counts[table.number] === 0;
  const trip = isApart ? ANOTHER_TRIP - heat * (ANOTHER_TRIP - 1) : 0;
  if (!table.sink) return trip + age * OLDEST_LEFT_OVER;
  const { capacity, booked, wait } = table.sink.shift;
  const neighbours = area.counts[table.number] ?? 0;
  // While warm, larger groups pull harder, or nothing would reward the first steps towards emptying an area.
  const travel = neighbours > 0 ? heat / (neighbours + 1) : Math.min(table.areas, 1);
  const load = (booked.length + table.guests.length + 0.5) / capacity;
  return trip + travel + load * FULL_LOAD + age * wait * OLDEST_WAITS_A_DAY;
}

function move(guest: Guest, to: Table, heat: number): number {
  const from = guest.table;
  rise(guest);
  const change = costAt(guest, to, heat) - costAt(guest, from, heat);
  sit(guest, to);
  return change;
}

function tableOfMate({ guests, bookedAt }: Party, random: Random): Table | undefined {
  const index = random.between(0, guests.length + bookedAt.length - 1);
  return index < guests.length ? guests[index]?.table : bookedAt[index - guests.length];
}

/** Usually a table that has the same customer or area already. */
function somewhereFor(guest: Guest, random: Random): Table {
  const party = guest.customer && random.chance(0.4) ? guest.customer : guest.area;
  const mate = random.chance(0.75) ? tableOfMate(party, random) : undefined;
  return mate && mate !== guest.table && guest.allowed[mate.number] ? mate : random.pick(guest.options);
}

/** Moves a call, then one that it displaces, and so on. Takes it all back unless the result is valid and worth it. */
function tryChain(first: Guest, heat: number, random: Random): void {
  const origin = first.table;
  const moved: [Guest, Table][] = [];
  let guest = first;
  let change = 0;
  while (moved.length < LONGEST_CHAIN) {
    const canClose = guest !== first && guest.allowed[origin.number] === 1;
    const to = canClose && random.chance(0.8) ? origin : somewhereFor(guest, random);
    if (to === guest.table) break;
    const displaced = to.guests.length > 0 ? random.pick(to.guests) : null;
    moved.push([guest, guest.table]);
    change += move(guest, to, heat);
    const isValid = to.guests.length <= to.room && (to === origin || !origin.mustFill);
    if (isValid && change <= -heat * TEMPERATURE * Math.log(1 - random.next())) return;
    if (!displaced || to === origin) break;
    guest = displaced;
  }
  for (const [guest, table] of moved.reverse()) {
    rise(guest);
    sit(guest, table);
  }
}

/**
 * Brings a customer's calls together, keeps each day in few areas and evens the loads, by simulated annealing.
 * The seed is fixed and tries are counted, so the result does not depend on the machine.
 */
export function tidy(guests: Guest[]): void {
  const free = guests.filter(({ options }) => options.length > 1);
  if (free.length === 0) return;
  const random = new Random(1);
  const tries = Math.max(FEWEST_TRIES, free.length * TRIES_A_CALL);
  for (let tried = 0; tried < tries; tried++) {
    tryChain(random.pick(free), Math.max(0, 1 - tried / tries / WARM_SHARE), random);
  }
}
