import { and, type Column, eq, gte, isNull, lte, not, type SQL, sql } from "drizzle-orm";
import { calls } from "@/db/schema/calls";
import { balances, payments } from "@/db/schema/payments";
import type { Day } from "@/lib/values/day";

type CashFilter = {
  collectedById?: number | null;
  noCollector?: boolean | null;
  collectedFrom?: Day | null;
  collectedTo?: Day | null;
  outstanding?: boolean | null;
};

/**
 * Keeps rows of payments or balances whose call is not in the bin, or was paid for after it went there: whoever binned
 * it knew nothing of that money. The bin is small, so this reads no other call. A contract's rows have no call, and are kept.
 */
export function countsAsCash(callId: Column | SQL): SQL {
  return sql`(${callId} not in (select id from calls binned where deleted_at is not null and not exists (
    select from payments late where late.call_id = binned.id and late.kind = 'payment' and late.created_at > binned.deleted_at))) is not false`;
}

/** The filters that payments and balances answer. A collector and a period must be true of the same payments. */
export function cashCondition(filter: CashFilter): SQL | undefined {
  const { collectedById, noCollector, collectedFrom, collectedTo, outstanding } = filter;
  if (!(collectedById || noCollector || collectedFrom || collectedTo || outstanding)) return undefined;
  const holder = (column: Column): SQL | undefined =>
    and(collectedById ? eq(column, collectedById) : undefined, noCollector ? isNull(column) : undefined);
  const period = and(
    collectedFrom ? gte(payments.day, collectedFrom) : undefined,
    collectedTo ? lte(payments.day, collectedTo) : undefined,
  );
  const taken = and(holder(payments.engineerId), noCollector ? not(payments.atCounter) : undefined, period);
  const paid = sql`${calls.id} in (select call_id from ${payments} where ${taken}
    group by call_id, engineer_id, at_counter having sum(amount) <> 0)`;
  const held = and(holder(balances.engineerId), sql`holds <> 0`);
  const owed = sql`${calls.id} in (select call_id from ${balances} where ${held})`;
  return outstanding ? and(owed, period && paid) : taken && paid;
}
