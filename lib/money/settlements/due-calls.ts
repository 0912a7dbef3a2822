import { type SQL, sql } from "drizzle-orm";
import { type Db, queryRows } from "@/db/connection";
import { ACCOUNT_ID, OWNER_NAMES, sameOwner, withOwner } from "@/lib/money/payments/owner-sql";
import { countsAsCash } from "@/lib/service/calls/cash-filter";
import type { DueCall } from "./cash";

function heldBy(engineerId: number | null): SQL {
  return engineerId === null ? sql`engineer_id is null` : sql`engineer_id = ${engineerId}`;
}

/** One engineer's calls and contracts with cash to hand in. Newest first, so that this evening's are on top. */
export function readDueCalls(
  db: Db,
  engineerId: number | null,
  among: SQL,
  limit: number,
): Promise<(DueCall & { total: number })[]> {
  const own = sql`${sameOwner("own", "due")} and ${heldBy(engineerId)}`;
  // The stamp counts the ledger rows too, since a hand-in and its reversal leave the amounts as they were.
  return queryRows(
    db,
    sql`select id, ${OWNER_NAMES}, since::text as "collectedOn",
        ((select sum(amount) from payments own where ${own} and not at_counter) - to_confirm)::text as collected, holds::text as outstanding,
        concat_ws(':', holds, (select count(*) from hand_ins own where ${own})) as stamp, total
      from (
        select ${ACCOUNT_ID} as id, *, count(*) over ()::integer as total from balances
        where ${heldBy(engineerId)} and ${among} and holds <> 0 and ${countsAsCash(sql`call_id`)}
        order by since desc, id desc limit ${limit}
      ) due ${withOwner("due")} order by since desc, id desc`,
  );
}
