import { and, count, eq, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { engineers } from "@/db/schema/masters";
import { ratings } from "@/db/schema/ratings";
import { STAFF } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { POOR_RATING, type Rating } from "./rating";

const MOST_LISTED = 200;

// Spelt out, so that it matches the index `ratings_to_call_back`.
const TO_CALL_BACK = and(
  sql`${ratings.stars} <= ${sql.raw(String(POOR_RATING))}`,
  isNull(ratings.calledBackOn),
  isNull(calls.deletedAt),
);

function selectRatings(db: Db, where: SQL | undefined): Promise<Rating[]> {
  const { callId, stars, comment, day, calledBackOn, calledBackByName, calledBackNote } = ratings;
  return db
    .select({
      ...{ callId, stars, comment, day, calledBackOn, calledBackByName, calledBackNote },
      callNumber: calls.callNumber,
      customerName: calls.customerName,
      mobile: calls.contactNumber,
      engineer: engineers.name,
    })
    .from(ratings)
    .innerJoin(calls, eq(calls.id, callId))
    .leftJoin(engineers, eq(engineers.id, ratings.engineerId))
    .where(where)
    .orderBy(day, callId)
    .limit(MOST_LISTED);
}

export async function findRating(db: Db, callId: number): Promise<Rating | null> {
  return (await selectRatings(db, eq(ratings.callId, callId)))[0] ?? null;
}

/** Whether the call's rating came through a link that the engineer holds too. */
export async function isRelayed(db: Db, callId: number): Promise<boolean> {
  const [last] = await queryRows<{ relayed: boolean | null }>(
    db,
    sql`select (changes #>> '{rating,relayed}')::boolean as relayed from call_history
      where call_id = ${callId} and changes #>> '{rating,deed}' = 'rated' order by id desc limit 1`,
  );
  return last?.relayed === true;
}

export async function countCallBacks(db: Db): Promise<number> {
  const [row] = await db
    .select({ count: count() })
    .from(ratings)
    .innerJoin(calls, eq(calls.id, ratings.callId))
    .where(TO_CALL_BACK);
  return row?.count ?? 0;
}

/** The poor ratings whose customers nobody has rung yet, oldest first. */
export const listCallBacks = query({
  roles: STAFF,
  input: z.object({}),
  run: ({ db }): Promise<Rating[]> => selectRatings(db, TO_CALL_BACK),
});
