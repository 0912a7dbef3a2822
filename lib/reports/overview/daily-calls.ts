import { count } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { callCondition } from "@/lib/service/calls/filter";
import { addDays, type Day } from "@/lib/values/day";
import { type Figure, type LinkFilter, RECENT_DAYS } from "./figure";

export type DailyCalls = { total: Figure; days: (Figure & { day: Day })[] };

const EVENTS = {
  opened: {
    column: calls.callDate,
    between: (callFrom: Day, callTo: Day): LinkFilter => ({ callFrom, callTo }),
  },
  closed: {
    column: calls.gdDate,
    between: (gdFrom: Day, gdTo: Day): LinkFilter => ({ closed: true, gdFrom, gdTo }),
  },
};

export async function countPerDay(
  db: Db,
  actor: Actor,
  event: keyof typeof EVENTS,
  today: Day,
): Promise<DailyCalls> {
  const { column, between } = EVENTS[event];
  const first = addDays(today, 1 - RECENT_DAYS);
  const filter = between(first, today);
  const rows = await db
    .select({ day: column, count: count() })
    .from(calls)
    .where(callCondition(actor, filter))
    .groupBy(column);
  const days = Array.from({ length: RECENT_DAYS }, (_, index) => {
    const day = addDays(first, index);
    return { day, count: rows.find((row) => row.day === day)?.count ?? 0, filter: between(day, day) };
  });
  return { total: { count: rows.reduce((sum, row) => sum + row.count, 0), filter }, days };
}
