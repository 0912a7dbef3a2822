import { count, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import type { Actor } from "@/lib/platform/access/actor";
import { callCondition } from "@/lib/service/calls/filter";
import { addDays, type Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { type Figure, RECENT_MONTHS } from "./figure";

/** `month` is its first day. */
export type MonthCollected = Figure & { month: Day; amount: Money };

/** Oldest first, ending with this month so far. */
export function collectionsByMonth(db: Db, actor: Actor, today: Day): Promise<MonthCollected[]> {
  const months: { collectedFrom: Day; collectedTo: Day }[] = [];
  let collectedTo = today;
  while (months.length < RECENT_MONTHS) {
    const collectedFrom = `${collectedTo.slice(0, 8)}01`;
    months.unshift({ collectedFrom, collectedTo });
    collectedTo = addDays(collectedFrom, -1);
  }
  return Promise.all(
    months.map(async (filter) => {
      const [sums = { count: 0, amount: "0.00" }] = await db
        .select({ count: count(), amount: sql<Money>`coalesce(sum(${calls.collected}), 0.00)::text` })
        .from(calls)
        .where(callCondition(actor, filter));
      return { ...sums, month: filter.collectedFrom, filter };
    }),
  );
}
