import { areaKey } from "@/lib/service/coverage/coverage";
import type { Card } from "@/lib/service/visits/card";
import { hasEnded } from "@/lib/service/visits/visit";
import { PLACEHOLDER_MOBILE } from "@/lib/values/phone";
import { type Network, type Sink, sinksOf } from "./network";
import { type Job, remember } from "./problem";

/** An engineer's day, or, with no sink, the calls left over. */
export type Table = {
  number: number;
  sink: Sink | null;
  guests: Guest[];
  room: number;
  mustFill: boolean;
  areas: number;
};

/** The calls of one area or one customer, with how many are at each table, booked visits included. */
export type Party = { guests: Guest[]; counts: Uint16Array; bookedAt: Table[] };

export type Guest = {
  job: Job;
  table: Table;
  /** Its index in the table's guests. */
  chair: number;
  /** Where it can go without making the flow worse: as a list, and as a mark for each table. */
  options: Table[];
  allowed: Uint8Array;
  area: Party;
  /** Null for a customer's only call. */
  customer: Party | null;
  /** From 0 for the newest call to nearly 1 for the oldest. */
  age: number;
};

/** A number such as 9999999999 is typed for customers who gave none. */
const customerKey = ({ contactNumber, callId }: Card): string =>
  PLACEHOLDER_MOBILE.test(contactNumber) ? `call ${callId}` : contactNumber;

function count({ counts }: Party, { number }: Table, change: 1 | -1): number {
  counts[number] = (counts[number] ?? 0) + change;
  return counts[number];
}

export function sit(guest: Guest, table: Table): void {
  guest.table = table;
  guest.chair = table.guests.push(guest) - 1;
  if (count(guest.area, table, 1) === 1) table.areas++;
  if (guest.customer) count(guest.customer, table, 1);
}

export function rise(guest: Guest): void {
  const { table } = guest;
  const last = table.guests.pop() as Guest;
  if (last !== guest) {
    table.guests[guest.chair] = last;
    last.chair = guest.chair;
  }
  if (count(guest.area, table, -1) === 0) table.areas--;
  if (guest.customer) count(guest.customer, table, -1);
}

/** Lays a plan out so that moving one call takes a few steps. */
export function seat({ batches, sinks }: Network, placed: Map<Job, Sink>): Guest[] {
  const tables = new Map<Sink | null, Table>();
  const tableOf = (sink: Sink | null): Table =>
    remember(tables, sink, () => {
      const room = sink?.shift.room ?? Number.POSITIVE_INFINITY;
      return { number: tables.size, sink, guests: [], room, mustFill: sink?.mustFill ?? false, areas: 0 };
    });
  const newParty = (): Party => ({ guests: [], counts: new Uint16Array(sinks.length + 1), bookedAt: [] });
  const areas = new Map<string, Party>();
  const customers = new Map<string, Party>();
  const cards = batches.flatMap(({ jobs }) => jobs.map(({ card }) => card));
  const newestFirst = [...new Set(cards.map(({ callDate }) => callDate))].sort().reverse();
  const callsOf = new Map<string, Card[]>();
  for (const card of cards) remember(callsOf, customerKey(card), () => []).push(card);

  for (const sink of sinks) {
    const table = tableOf(sink);
    for (const visit of sink.shift.booked) {
      const area = remember(areas, areaKey(visit), newParty);
      if (count(area, table, 1) === 1) {
        table.areas++;
        area.bookedAt.push(table);
      }
      if (hasEnded(visit.state) || !callsOf.has(customerKey(visit))) continue;
      const customer = remember(customers, customerKey(visit), newParty);
      if (count(customer, table, 1) === 1) customer.bookedAt.push(table);
    }
  }

  return batches.flatMap(({ jobs, ways }) => {
    const options = [...new Set(ways.flatMap((way) => (way.to ? sinksOf(way) : [null])))].map(tableOf);
    const allowed = new Uint8Array(sinks.length + 1);
    for (const { number } of options) allowed[number] = 1;
    return jobs.map((job) => {
      const key = customerKey(job.card);
      const isAlone = !customers.has(key) && callsOf.get(key)?.length === 1;
      const guest: Guest = {
        ...{ job, table: tableOf(placed.get(job) ?? null), chair: 0, options, allowed },
        area: remember(areas, areaKey(job.card), newParty),
        customer: isAlone ? null : remember(customers, key, newParty),
        age: newestFirst.indexOf(job.card.callDate) / newestFirst.length,
      };
      guest.area.guests.push(guest);
      guest.customer?.guests.push(guest);
      sit(guest, guest.table);
      return guest;
    });
  });
}
