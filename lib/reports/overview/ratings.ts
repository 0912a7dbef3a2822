import { and, between, count, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { brands, engineers } from "@/db/schema/masters";
import { ratings } from "@/db/schema/ratings";
import { ENGINEER_LABEL } from "@/lib/directory/masters/engineer-label";
import type { Actor } from "@/lib/platform/access/actor";
import { callCondition } from "@/lib/service/calls/filter";
import { addDays, type Day } from "@/lib/values/day";
import { type Figure, RECENT_DAYS } from "./figure";

/** `stars` is the mean, to one decimal. */
export type Rating = Figure & { label: string; stars: number };

const GROUPS = {
  brandId: { table: brands, column: calls.brandId, label: sql<string>`${brands.name}` },
  ratedEngineerId: { table: engineers, column: ratings.engineerId, label: ENGINEER_LABEL },
};

/** The ratings given in the recent days, lowest first. */
export async function ratingsBy(
  db: Db,
  actor: Actor,
  field: keyof typeof GROUPS,
  today: Day,
): Promise<Rating[]> {
  const { table, column, label } = GROUPS[field];
  const period = { ratedFrom: addDays(today, 1 - RECENT_DAYS), ratedTo: today };
  const stars = sql`round(avg(${ratings.stars}), 1)`.mapWith(Number);
  const rows = await db
    .select({ id: table.id, label, count: count(), stars })
    .from(ratings)
    .innerJoin(calls, eq(calls.id, ratings.callId))
    .innerJoin(table, eq(table.id, column))
    .where(and(callCondition(actor), between(ratings.day, period.ratedFrom, period.ratedTo)))
    .groupBy(table.id)
    .orderBy(stars, table.id);
  return rows.map(({ id, ...rating }) => ({ ...rating, filter: { ...period, [field]: id } }));
}
