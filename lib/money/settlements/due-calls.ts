import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import type { DueCall } from "./cash";

function heldBy(engineerId: number | null): SQL {
  return engineerId === null ? sql`engineer_id is null` : sql`engineer_id = ${engineerId}`;
}

/** One engineer's calls with cash to hand in. Newest first, so that this evening's are on top. */
export function readDueCalls(
  db: Db,
  engineerId: number | null,
  among: SQL,
  limit: number,
): Promise<(DueCall & { total: number })[]> {
  const own = sql`call_id = due.id and ${heldBy(engineerId)}`;
  // The stamp counts the ledger rows too, since a hand-in and its reversal leave the amounts as they were.
  return queryRows(
    db,
    sql`select id, call_number as "callNumber", customer_name as "customerName", since::text as "collectedOn",
        ((select sum(amount) from payments where ${own} and not at_counter) - to_confirm)::text as collected, holds::text as outstanding,
        concat_ws(':', holds, (select count(*) from hand_ins where ${own})) as stamp, total
      from (
        select id, call_number, customer_name, holds, to_confirm, since, count(*) over ()::integer as total
        from (select * from balances where ${heldBy(engineerId)} and ${among} and holds <> 0) held
        join calls on calls.id = call_id where ${countsAsCash(sql`calls.id`)} order by since desc, id desc limit ${limit}
      ) due order by since desc, id desc`,
  );
}
