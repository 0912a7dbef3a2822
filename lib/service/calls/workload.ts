import { and, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import { calls } from "@/db/schema/calls";
import { STAFF } from "@/lib/platform/access/actor";
import { dayInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { callCondition } from "./filter";

export type Workload = { engineerId: number | null; open: number; visits: number };

/** Each engineer's open calls, and how many of those are to be visited on one day. */
export const engineerWorkload = query({
  roles: STAFF,
  input: z.object({ day: dayInput }),
  run: ({ db, actor, input }): Promise<Workload[]> =>
    db
      .select({
        engineerId: calls.engineerId,
        open: sql<number>`count(*)::int`,
        visits: sql<number>`(count(*) filter (where ${calls.visitDate} = ${input.day}))::int`,
      })
      .from(calls)
      .where(and(callCondition(actor, { notClosed: true }), isNotNull(calls.engineerId)))
      .groupBy(calls.engineerId),
});
