import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { lockAccounts } from "@/lib/money/payments/read-accounts";
import type { Author } from "@/lib/service/calls/change/source";
import { addHandIns } from "./add-hand-ins";

/** Nobody owes these calls' cash any longer. It stays in its own day's collections, and is in no day's takings. */
export async function settleEarlier(db: Db, author: Author, callIds: number[]): Promise<void> {
  if (callIds.length === 0) return;
  await lockAccounts(db, callIds);
  await addHandIns(
    db,
    author,
    sql`select call_id, contract_id, engineer_id, holds, 'earlier', null::integer from balances
      where call_id in (select unnest(${idArray(callIds)})) and holds > 0 order by 1`,
  );
}
