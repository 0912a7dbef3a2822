import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import type { Actor } from "@/lib/platform/access/actor";
import { BOOKKEEPING } from "@/lib/service/calls/change/source";
import { changeCalls } from "@/lib/service/calls/change/write-calls";
import { madeBy } from "@/lib/service/calls/history";
import { STANDS } from "@/lib/stock/ledger/select-movements";

const WRITES = sql`call_history h where h.call_id = calls.id and h.changes -> 'part_amount' is not null`;

/** It is empty, or as the parts last left it, or a 0 that came with the call or a dump. */
const NOT_TYPED = sql`(calls.part_amount is null
  or calls.part_amount = (
    select (h.changes #>> '{part_amount,to}')::numeric from ${WRITES} and h.source = 'parts' order by h.id desc limit 1)
  or (calls.part_amount = 0 and not exists (select from ${WRITES} and not ${madeBy(BOOKKEEPING)})))`;

/** Makes Part Amount the price of what is fitted, unless someone gave it another figure. */
export async function fillPartAmount(db: Db, actor: Actor, callId: number): Promise<void> {
  // A slip in a quantity must not refuse the fit, so a sum that the field cannot hold is left out.
  const partAmount = sql`(select sum(round(quantity * price, 2)) from stock_movements m
    where m.call_id = calls.id and kind = 'fit' and ${STANDS} having sum(quantity * price) < 1e10)`;
  const change = { set: { partAmount }, where: sql`calls.id = ${callId} and ${NOT_TYPED}` };
  await changeCalls(db, { actor, source: "parts" }, change);
}
