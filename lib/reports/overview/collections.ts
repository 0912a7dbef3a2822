import { sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { payments } from "@/db/schema/payments";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import { addDays, type Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { type Figure, RECENT_MONTHS } from "./figure";

/** `month` is its first day. */
export type MonthCollected = Figure & { month: Day; amount: Money };

/** Oldest first, ending with this month so far. Contracts' payments are in the amount, and only calls in the count. */
export function collectionsByMonth(db: Db, today: Day): Promise<MonthCollected[]> {
  const months: { collectedFrom: Day; collectedTo: Day }[] = [];
  let collectedTo = today;
  while (months.length < RECENT_MONTHS) {
    const collectedFrom = `${collectedTo.slice(0, 8)}01`;
    months.unshift({ collectedFrom, collectedTo });
    collectedTo = addDays(collectedFrom, -1);
  }
  return Promise.all(
    months.map(async (filter) => {
      const [sums = { count: 0, amount: "0.00" }] = await queryRows<{ count: number; amount: Money }>(
        db,
        sql`select count(distinct call_id)::integer as count, coalesce(sum(amount), 0.00)::text as amount from (
          select call_id, sum(amount) as amount from payments
          where day between ${filter.collectedFrom} and ${filter.collectedTo} and ${countsAsCash(payments.callId)}
          group by call_id, contract_id, engineer_id, at_counter having sum(amount) <> 0
        ) taken`,
      );
      return { ...sums, month: filter.collectedFrom, filter };
    }),
  );
}
